#pragma once

#include <QJsonObject>

#include <functional>
#include <optional>

/// The JSON files of a player's scores and progress, which several running copies share. These throw FileError.
namespace sortie {

/// Nothing if there is no file, and an empty object if it is garbled. One of a later format is refused.
std::optional<QJsonObject> readRecordFile(const QString& path, int format);
void writeRecordFile(const QString& path, int format, QJsonObject content);
/// Keeps other copies waiting while `change` reads a file and writes it back.
void whileLocked(const QString& lockPath, const std::function<void()>& change);

} // namespace sortie
