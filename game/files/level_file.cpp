#include "game/files/level_file.h"

#include "game/files/file_path.h"
#include "game/files/file_reading.h"
#include "game/files/page/page_file.h"
#include "game/files/set_file.h"
#include "game/files/terrain/terrain_rows.h"
#include "game/files/terrain/terrain_text.h"
#include "game/files/tiled/tiled_map.h"

#include <QCoreApplication>

namespace sortie {

LevelFile readLevelFile(const QString& path, const QString& encoding) {
    return levelFileFromBytes(readFile(path), path, encoding);
}

LevelFile levelFileFromBytes(const QByteArray& bytes, const QString& path, const QString& encoding) {
    const auto loadTileset = [&](const QString& source) {
        const QString tileset = pathBeside(path, source);
        // Opening a pipe or a terminal would wait for ever.
        if (!isPlainFile(tileset))
            throw FileError(QCoreApplication::translate("Tiled", "There is no such file."));
        return readFile(tileset);
    };
    return namingFile(path, [&] {
        if (isSetPath(path))
            throw FileError(QCoreApplication::translate("SetFile", "This is a set of levels. Name one of its levels."));
        if (looksLikeTiledMap(bytes))
            return parseTiledMap(bytes, loadTileset);
        const QString text = decodeTextOrPage(bytes, encoding);
        std::optional<LevelFile> page = levelOfPage(text);
        return page ? std::move(*page) : parseTerrain(text);
    });
}

QByteArray levelFileToBytes(const Level& level, const KeptText& kept, LevelForm form) {
    requireReadable(level);
    QByteArray bytes = (form == LevelForm::Script ? formatScript(level, kept) : formatPlain(level, kept)).toUtf8();
    requireFileSize(bytes.size());
    return bytes;
}

} // namespace sortie
