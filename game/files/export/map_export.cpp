#include "game/files/export/map_export.h"

#include "game/files/export/course_picture.h"
#include "game/files/export/level_painter.h"
#include "game/files/file_path.h"
#include "game/files/file_reading.h"
#include "game/files/tiled/tiled_map.h"

#include <QFileInfo>
#include <QPainter>
#include <QRegularExpression>

#include <algorithm>

namespace sortie {
namespace {

QRect tileArea(qsizetype id) {
    return {static_cast<int>(id % tilesetColumns) * cellWidth, static_cast<int>(id / tilesetColumns) * cellHeight,
            cellWidth, cellHeight};
}

/// Tiles that the old picture has are taken from it.
QByteArray tilesetPng(const std::vector<Glyph>& glyphs, const std::vector<Glyph>& oldGlyphs, const QImage& oldImage) {
    QImage image(tilesetColumns * cellWidth, tilesetRows(glyphs) * cellHeight, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int id = 0; id < std::ssize(glyphs); ++id) {
        const auto old = std::ranges::find(oldGlyphs, glyphs[id]);
        painter.drawImage(tileArea(id).topLeft(), old == oldGlyphs.end() || oldImage.isNull()
                                                      ? glyphPicture(glyphs[id], {cellWidth, cellHeight})
                                                      : oldImage.copy(tileArea(old - oldGlyphs.begin())));
    }
    painter.end();
    return toPng(image);
}

/// A free name, or one that has this very image. Any other file is someone's own or repainted, and is left alone.
QString tilesetName(const QString& mapPath, const QByteArray& png) {
    // Tiled would take a name with a colon for a URL, and XML holds neither control characters nor raw bytes.
    static const QRegularExpression unfit(QStringLiteral(R"([:\p{Cc}\p{Co}])"));
    const QString stem = QFileInfo(absolutePath(mapPath)).completeBaseName().replace(unfit, "-") + "-tiles";
    for (int number = 1;; ++number) {
        QString name = stem + (number == 1 ? QStringLiteral(".png") : QStringLiteral("-%1.png").arg(number));
        const QString path = pathBeside(mapPath, name);
        std::error_code error;
        if (isPlainFile(path) ? readFileStart(path, png.size() + 1) == png
                              : !std::filesystem::exists(std::filesystem::symlink_status(nativePath(path), error)))
            return name;
    }
}

bool hasTilesFor(const std::vector<Glyph>& glyphs, const Level& level) {
    for (int column = 0; column < level.columns(); ++column)
        for (const Glyph glyph : level.column(column))
            if (glyph != Glyph::Sky && std::ranges::find(glyphs, glyph) == glyphs.end())
                return false;
    return true;
}

} // namespace

MapFiles mapFiles(const QString& path, const Level& level, const OverwriteGuard& guard) {
    const std::vector<Glyph> glyphs = tilesetGlyphs(level);
    MapSurvey old = guard.allowOtherForm().value_or(MapSurvey());
    if (!old.extras.isEmpty())
        old = {};

    const QString oldPath = pathBeside(path, old.image);
    if ((isPlainFile(oldPath) || !old.foreignImage().isEmpty()) && hasTilesFor(old.glyphs, level))
        return {formatTiledMap(level, old.image, old.glyphs)};
    guard.requireForce(old.foreignImage());

    const QByteArray png =
        tilesetPng(glyphs, old.glyphs, isPlainFile(oldPath) ? QImage::fromData(readFile(oldPath)) : QImage());
    const QString name = tilesetName(path, png);
    const QString imagePath = pathBeside(path, name);
    return {formatTiledMap(level, name, glyphs), imagePath, fileExists(imagePath) ? QByteArray() : png};
}

} // namespace sortie
