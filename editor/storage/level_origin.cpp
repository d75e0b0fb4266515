#include "editor/storage/level_origin.h"

#include "game/files/file_reading.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace sortie {

StoredLevel readStoredLevel(const QString& path, const QString& encoding) {
    const QFileInfo info(path);
    // A pipe could keep the window waiting for ever, and cannot be saved to.
    if (info.exists() && !info.isFile())
        namingFile(path,
                   [] { throw FileError(QCoreApplication::translate("LevelStorage", "This is not a plain file.")); });
    const QByteArray bytes = readFile(path);
    LevelFile file = levelFileFromBytes(bytes, path, encoding);
    if (!info.isNativePath())
        return {std::move(file.level), {}};
    return {
        std::move(file.level),
        {info.absoluteFilePath(), encoding, file.form, file.kept, file.holdsMore, fingerprintOf(bytes), file.notes}};
}

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

QByteArray fingerprintOfFile(const QString& path) {
    if (!QFileInfo(path).isFile())
        return {};
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex() : "unreadable";
}

QString displayNameOf(const Level& level, const LevelOrigin& origin) {
    if (!origin.path.isEmpty())
        return QFileInfo(origin.path).fileName();
    const QString name = QString::fromStdString(level.settings.name).simplified().left(80);
    return name.isEmpty() ? QCoreApplication::translate("LevelStorage", "Untitled") : name;
}

QString fileStemOf(const Level& level, const LevelOrigin& origin) {
    if (!origin.path.isEmpty())
        return QFileInfo(origin.path).completeBaseName();
    QString stem = QString::fromStdString(level.settings.name).left(60).toLower();
    std::replace_if(stem.begin(), stem.end(), [](QChar unit) { return !unit.isLetterOrNumber(); }, u' ');
    stem = stem.simplified().replace(u' ', u'-');
    return stem.isEmpty() ? QStringLiteral("level") : stem;
}

bool isSameFile(const QString& one, const QString& other) {
    return QFileInfo::exists(one) && QFileInfo(one) == QFileInfo(other);
}

} // namespace sortie
