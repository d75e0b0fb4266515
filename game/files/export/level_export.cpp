#include "game/files/export/level_export.h"

#include "game/files/export/map_export.h"
#include "game/files/file_path.h"
#include "game/files/safe_save.h"
#include "game/files/terrain/terrain_rows.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <set>

namespace sortie {
namespace {

constexpr std::array<const char*, 4> exportExtensions{"js", "txt", "tmx", "png"};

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
        throw FileError(QCoreApplication::translate("Export", "The name must end in .js, .txt, .tmx or .png."));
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
        } else if (format == ExportFormat::Tiled) {
            map = mapFiles(path, level, guard);
            content.bytes = map.map;
        } else {
            const LevelForm form = format == ExportFormat::Script ? LevelForm::Script : LevelForm::Plain;
            content = guard.replaceByText(level, form, levelFileToBytes(level, options.kept, form));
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

QString tutorialNotice(const Level& level) {
    std::set<Glyph> ours;
    for (int column = 0; column < level.columns(); ++column)
        for (const Glyph glyph : level.column(column))
            if (glyph != Glyph::Sky && glyph != Glyph::Ground && infoOf(glyph).edition != Edition::Tutorial)
                ours.insert(glyph);
    if (ours.empty())
        return {};
    QStringList glyphs;
    for (const Glyph glyph : ours)
        glyphs << glyphText(glyph);
    return QCoreApplication::translate("Export", "The tutorial’s game takes these glyphs as sky: %1")
        .arg(glyphs.join(u' '));
}

} // namespace sortie
