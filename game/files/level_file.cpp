#include "level_file.h"

#include "file_reading.h"
#include "terrain_rows.h"
#include "terrain_text.h"

namespace sortie {

LevelFile readLevelFile(const QString& path, const QString& encoding) {
    return levelFileFromBytes(readFile(path), path, encoding);
}

LevelFile levelFileFromBytes(const QByteArray& bytes, const QString& path, const QString& encoding) {
    return namingFile(path, [&] { return parseTerrain(decodeText(bytes, encoding)); });
}

QByteArray levelFileToBytes(const Level& level, const Surroundings& surroundings, LevelForm form) {
    requireReadable(level);
    QByteArray bytes =
        (form == LevelForm::Script ? formatScript(level, surroundings) : formatPlain(level, surroundings)).toUtf8();
    requireFileSize(bytes.size());
    return bytes;
}

} // namespace sortie
