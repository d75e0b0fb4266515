#include "game/files/export/level_export.h"

#include "game/files/export/map_export.h"
#include "game/files/export/page_export.h"
#include "game/files/file_path.h"
#include "game/files/safe_save.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace sortie {
namespace {

constexpr std::array exportExtensions{"js", "txt", "tmx", "png", "html"};

} // namespace

QString extensionOf(ExportFormat format) {
    return exportExtensions[static_cast<std::size_t>(format)];
}

std::optional<ExportFormat> formatOfPath(const QString& path) {
    const QString extension = QFileInfo(absolutePath(path)).suffix().toLower();
    for (std::size_t index = 0; index < exportExtensions.size(); ++index)
        if (extension == exportExtensions[index])
            return static_cast<ExportFormat>(index);
    return std::nullopt;
}

ExportFormat requireFormat(const QString& path) {
    return namingFile(path, [&] {
        if (const auto format = formatOfPath(path))
            return *format;
        throw FileError(QCoreApplication::translate("Export", "The name must end in .js, .txt, .tmx, .png or .html."));
    });
}

std::optional<Replacement> exportLevel(const QString& path, ExportFormat format, const Level& level,
                                       const ExportOptions& options) {
    return namingFile(path, [&]() -> std::optional<Replacement> {
        const OverwriteGuard guard(path, options.encoding, options.force);
        Replacement content;
        MapFiles map;
        if (format == ExportFormat::Picture) {
            guard.requireForce(guard.allowOtherForm().value_or(MapSurvey()).foreignImage());
            content.bytes = coursePng(level, options.scale, options.progress).value_or(QByteArray());
        } else if (format == ExportFormat::Page) {
            guard.allowPage(false);
            content.bytes = pageBytes(pageOfLevel(level, path));
        } else if (format == ExportFormat::Tiled) {
            map = mapFiles(path, level, guard);
            content.bytes = map.map;
        } else {
            const LevelForm form = format == ExportFormat::Script ? LevelForm::Script : LevelForm::Plain;
            content = guard.replaceByText(level, options.kept, form);
        }
        if (content.bytes.isEmpty() || (options.progress && !options.progress(1)))
            return std::nullopt;
        if (!map.image.isEmpty())
            saveFile(map.imagePath, map.image);
        saveFile(path, content.bytes);
        return content;
    });
}

std::optional<Replacement> exportLevel(const QString& path, const Level& level, const ExportOptions& options) {
    return exportLevel(path, requireFormat(path), level, options);
}

} // namespace sortie
