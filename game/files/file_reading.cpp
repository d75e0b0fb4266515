#include "game/files/file_reading.h"

#include "game/files/file_path.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringDecoder>

#include <algorithm>
#include <fstream>

namespace sortie {

void requirePlainIfPresent(const QString& path) {
    if (fileExists(path) && !isPlainFile(path))
        failOn(path, QCoreApplication::translate("FileReading", "This is not a plain file."));
}

void requireFileSize(qint64 bytes) {
    if (bytes > maxFileBytes)
        throw FileError(QCoreApplication::translate("FileReading", "The file is larger than the limit of %1 MiB.")
                            .arg(maxFileBytes >> 20));
}

QByteArray readFile(const QString& path) {
    return namingFile(path, [&] {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(nativePath(path), error);
        requireFileSize(error ? 0 : static_cast<qint64>(size));
        // A pipe has no size, and may have no end.
        QByteArray bytes = readFileStart(path, maxFileBytes + 1);
        requireFileSize(bytes.size());
        return bytes;
    });
}

QByteArray readFileStart(const QString& path, qsizetype limit) {
    if (QFile resource(path); isResource(path) && resource.open(QIODevice::ReadOnly))
        return resource.read(std::min<qint64>(limit, resource.size()));
    constexpr qsizetype step = 1 << 18;
    std::ifstream file(nativePath(path), std::ios::binary);
    QByteArray bytes;
    while (file && bytes.size() < limit) {
        const qsizetype size = bytes.size();
        bytes.resize(std::min(limit, size + step));
        bytes.resize(size + file.read(bytes.data() + size, bytes.size() - size).gcount());
    }
    if (file.fail() && !file.eof()) {
        const QString cause = lastSystemError();
        failOn(path, QCoreApplication::translate("FileReading", "Cannot read: %1.").arg(cause));
    }
    return bytes;
}

QStringList commonEncodings() {
    QStringList names{"Shift_JIS", "EUC-JP", "UTF-16LE", "UTF-16BE", "GB18030", "Big5", "EUC-KR", "windows-1252"};
    // Without ICU, Qt has only Unicode's own.
    names.removeIf([](const QString& name) { return !QStringDecoder(qPrintable(name)).isValid(); });
    return names;
}

QString decodeText(const QByteArray& bytes, const QString& encoding) {
    QByteArray name = encoding.isEmpty() ? "UTF-8" : encoding.toUtf8();
    if (const auto marked = QStringConverter::encodingForData(bytes))
        name = QStringConverter::nameForEncoding(*marked);

    // Without Stateless, a cut last character is dropped in silence.
    QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        throw EncodingError(QCoreApplication::translate(
                                "FileReading", "This Sortie has no encoding called “%1”. It has, among others: %2.")
                                .arg(encoding, commonEncodings().join(", ")));
    QString text = withLineFeeds(decoder.decode(bytes));
    if (decoder.hasError()) {
        // Some of ICU's converters put the control character SUB for a bad byte.
        const auto isBad = [](QChar unit) { return unit == QChar::ReplacementCharacter || unit == u'\x1a'; };
        throw EncodingError(
            QCoreApplication::translate("FileReading", "The text is not in the %1 encoding.").arg(QString(name)), text,
            std::find_if(text.cbegin(), text.cend(), isBad) - text.cbegin());
    }
    return text;
}

void requireJsonSize(const QByteArray& bytes) {
    // Parsed JSON takes up to thirty times the room of its text, so the file's size alone is no bound.
    constexpr qsizetype maxValues = 3'000'000;
    requireFileSize(bytes.size());
    const auto opensValue = [](char byte) { return byte == ',' || byte == '[' || byte == '{'; };
    if (std::count_if(bytes.begin(), bytes.end(), opensValue) > maxValues)
        throw FileError(
            QCoreApplication::translate("FileReading", "The JSON has more than the limit of 3,000,000 values."));
}

QJsonObject parseJsonObject(const QByteArray& bytes) {
    requireJsonSize(bytes);
    const QByteArray utf8 = decodeText(bytes).toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        const QString above = QString::fromUtf8(utf8.left(error.offset));
        if (const QByteArray near = utf8.mid(std::max(error.offset - 1, 0), 3);
            near.contains("//") || near.contains("/*"))
            throw FileError(QCoreApplication::translate("FileReading", "JSON cannot hold comments."), above,
                            above.size());
        throw FileError(
            QCoreApplication::translate("FileReading", "This is not valid JSON: %1.").arg(error.errorString()), above,
            above.size());
    }
    return document.object();
}

QByteArray jsonOf(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QString shownJson(const QJsonValue& value) {
    return QString::fromUtf8(jsonOf(value)).left(60);
}

QString withLineFeeds(QString text) {
    if (!text.contains(u'\r'))
        return text;
    // QString::replace takes quadratic time on a file of line ends.
    QChar* kept = text.data();
    QChar previous;
    for (const QChar unit : std::as_const(text)) {
        if (unit != u'\n' || previous != u'\r')
            *kept++ = unit == u'\r' ? u'\n' : unit;
        previous = unit;
    }
    text.truncate(kept - text.constData());
    return text;
}

} // namespace sortie
