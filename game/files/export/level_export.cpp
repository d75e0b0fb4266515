#include "game/files/export/level_export.h"

#include "game/files/export/level_painter.h"
#include "game/files/file_reading.h"
#include "game/files/safe_save.h"
#include "game/files/terrain/terrain_rows.h"
#include "game/files/tiled/tiled_map.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QPainter>

#include <set>

namespace sortie {
namespace {

constexpr std::array<const char*, 4> exportExtensions{"js", "txt", "tmx", "png"};

QByteArray tilesetPng(const Level& level) {
    const std::vector<Glyph> glyphs = tilesetGlyphs(level);
    QImage image(tilesetColumns * cellWidth, tilesetRows(glyphs) * cellHeight, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int id = 0; id < std::ssize(glyphs); ++id)
        painter.drawImage(id % tilesetColumns * cellWidth, id / tilesetColumns * cellHeight,
                          glyphPicture(glyphs[id], {cellWidth, cellHeight}));
    painter.end();
    return toPng(image);
}

/// A free name, or one that has this very image. Any other file is someone's own or repainted, and is left alone.
QFileInfo tilesetPlace(const QFileInfo& map, const QByteArray& png) {
    // Tiled would take a name with a colon for a URL.
    const QString stem = map.completeBaseName().replace(u':', u'-') + "-tiles";
    for (int number = 1;; ++number) {
        QFileInfo image(map.dir(),
                        stem + (number == 1 ? QStringLiteral(".png") : QStringLiteral("-%1.png").arg(number)));
        if (image.exists() ? image.size() == png.size() && readFile(image.filePath()) == png : !image.isSymLink())
            return image;
    }
}

} // namespace

QString extensionOf(ExportFormat format) {
    return exportExtensions[static_cast<std::size_t>(format)];
}

std::optional<ExportFormat> formatOfPath(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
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

std::optional<QByteArray> exportLevel(const QString& path, ExportFormat format, const Level& level,
                                      const ExportOptions& options) {
    return namingFile(path, [&]() -> std::optional<QByteArray> {
        std::optional<QByteArray> bytes;
        QByteArray tileset;
        QFileInfo tilesetFile;
        if (format == ExportFormat::Picture) {
            bytes = coursePng(level, options.scale, options.progress);
        } else if (format == ExportFormat::Tiled) {
            tileset = tilesetPng(level);
            tilesetFile = tilesetPlace(QFileInfo(path), tileset);
            bytes = formatTiledMap(level, tilesetFile.fileName());
        } else {
            bytes = levelFileToBytes(level, options.kept,
                                     format == ExportFormat::Script ? LevelForm::Script : LevelForm::Plain);
        }
        if (!bytes || (options.progress && !options.progress(1)))
            return std::nullopt;
        if (!tileset.isEmpty() && !tilesetFile.exists())
            saveFile(tilesetFile.filePath(), tileset);
        saveFile(path, *bytes);
        return bytes;
    });
}

std::optional<QByteArray> exportLevel(const QString& path, const Level& level, const ExportOptions& options) {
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
