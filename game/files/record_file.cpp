#include "game/files/record_file.h"

#include "game/files/file_reading.h"
#include "game/files/safe_save.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace sortie {

std::optional<QJsonObject> readRecordFile(const QString& path, int format) {
    if (!QFile::exists(path))
        return std::nullopt;
    const QByteArray bytes = readFile(path);
    namingFile(path, [&] { requireJsonSize(bytes); });
    const QJsonDocument json = QJsonDocument::fromJson(QString::fromUtf8(bytes).toUtf8());
    if (json["format"].toInt() > format)
        failOn(path, QCoreApplication::translate("RecordFile", "This file was written by a later version of Sortie."));
    return json.object();
}

void writeRecordFile(const QString& path, int format, QJsonObject content) {
    content["format"] = format;
    saveFile(path, QJsonDocument(content).toJson());
}

void whileLocked(const QString& lockPath, const std::function<void()>& change) {
    QFileInfo(lockPath).dir().mkpath(".");
    QLockFile lock(lockPath);
    if (!lock.tryLock(3000))
        failOn(lockPath, QCoreApplication::translate("RecordFile", "This lock cannot be taken for writing."));
    change();
}

} // namespace sortie
