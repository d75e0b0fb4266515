#include "editor/storage/level_origin.h"

#include "game/files/file_path.h"
#include "game/files/file_reading.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>

namespace sortie {

StoredLevel readStoredLevel(const QString& path, const QString& encoding) {
    requirePlainIfPresent(path);
    const QByteArray bytes = readFile(path);
    LevelFile file = levelFileFromBytes(bytes, path, encoding);
    // A page is a copy that was made to be sent, so it is not saved over.
    if (isResource(path) || file.form == LevelForm::Page)
        return {std::move(file.level), {}};
    return {std::move(file.level),
            {absolutePath(path), encoding, file.form, file.kept, fingerprintOf(bytes), file.notes}};
}

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes.left(maxFileBytes), QCryptographicHash::Md5).toHex();
}

QByteArray fingerprintOfFile(const QString& path) {
    try {
        return isPlainFile(path) ? fingerprintOf(readFileStart(path, maxFileBytes)) : QByteArray();
    } catch (const FileError&) {
        return "unreadable";
    }
}

QString displayNameOf(const Level& level, const LevelOrigin& origin) {
    return displayNameOf(origin.path, QString::fromStdString(level.settings.name),
                         QCoreApplication::translate("LevelStorage", "Untitled"));
}

QString displayNameOf(const QString& path, const QString& name, const QString& fallback) {
    const QString shown = path.isEmpty() ? name.simplified().left(80) : QFileInfo(path).fileName();
    return shown.isEmpty() ? fallback : shown;
}

QString fileStemOf(const Level& level, const LevelOrigin& origin) {
    if (!origin.path.isEmpty())
        return QFileInfo(origin.path).completeBaseName();
    return fileStemOf(QString::fromStdString(level.settings.name), "level");
}

} // namespace sortie
