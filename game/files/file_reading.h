#pragma once

#include "game/files/file_error.h"

#include <QByteArray>
#include <QJsonObject>
#include <QStringList>

namespace sortie {

inline constexpr qsizetype maxFileBytes = 32 << 20;

/// Throws FileError for a folder, a device or a pipe, which could keep a reader waiting for ever.
void requirePlainIfPresent(const QString& path);
/// Throws FileError if a file of this size would be refused.
void requireFileSize(qint64 bytes);

QByteArray readFile(const QString& path);
/// At most `limit` bytes, however large the file is.
QByteArray readFileStart(const QString& path, qsizetype limit);

/// Encodings to offer for text that is not UTF-8, the likeliest first. This Qt can decode each of them.
QStringList commonEncodings();
/// Decodes as a BOM says, or else as `encoding`, or else as UTF-8. Throws EncodingError on bytes that do not fit.
QString decodeText(const QByteArray& bytes, const QString& encoding = {});

/// Throws FileError if JSON of this size would be refused.
void requireJsonSize(const QByteArray& bytes);
/// Empty if the JSON is a list.
QJsonObject parseJsonObject(const QByteArray& bytes);

QByteArray jsonOf(const QJsonValue& value);
/// A value as it stands in a file, cut short for a message.
QString shownJson(const QJsonValue& value);

/// Turns CRLF and CR into LF.
QString withLineFeeds(QString text);

/// The line that starts at `start`, without its LF.
inline QStringView lineAt(QStringView text, qsizetype start) {
    const qsizetype end = text.indexOf(u'\n', start);
    return text.sliced(start, (end < 0 ? text.size() : end) - start);
}

/// Calls `visit(line)` for each line. A last line end starts no further line.
template <typename Visit>
void forEachLine(QStringView text, const Visit& visit) {
    for (qsizetype start = 0; start < text.size();) {
        const QStringView line = lineAt(text, start);
        visit(line);
        start += line.size() + 1;
    }
}

} // namespace sortie
