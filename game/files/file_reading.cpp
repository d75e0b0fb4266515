#include "game/files/file_reading.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QStringDecoder>

#include <algorithm>

namespace sortie {

void requireFileSize(qint64 bytes) {
    if (bytes > maxFileBytes)
        throw FileError(QCoreApplication::translate("FileReading", "The file is larger than the limit of %1 MiB.")
                            .arg(maxFileBytes >> 20));
}

QByteArray readFile(const QString& path) {
    return namingFile(path, [&] {
        QFile file(path);
        QByteArray bytes;
        if (file.open(QIODevice::ReadOnly)) {
            requireFileSize(file.size());
            bytes = file.read(file.size());
            // A pipe has no size, and may have no end.
            for (QByteArray more; !(more = file.read(1 << 16)).isEmpty();)
                requireFileSize(bytes.append(more).size());
        }
        if (file.error() != QFileDevice::NoError)
            throw FileError(QCoreApplication::translate("FileReading", "Cannot read: %1.").arg(file.errorString()));
        return bytes;
    });
}

QString decodeText(const QByteArray& bytes, const QString& encoding) {
    QByteArray name = encoding.isEmpty() ? "UTF-8" : encoding.toUtf8();
    if (const auto marked = QStringConverter::encodingForData(bytes))
        name = QStringConverter::nameForEncoding(*marked);

    // Without Stateless, a cut last character is dropped in silence.
    QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        throw EncodingError(
            QCoreApplication::translate("FileReading", "There is no encoding called “%1”.").arg(encoding));
    QString text = withLineFeeds(decoder.decode(bytes));
    if (decoder.hasError()) {
        const qsizetype bad = text.indexOf(QChar::ReplacementCharacter);
        throw EncodingError(
            QCoreApplication::translate("FileReading", "The text is not in the %1 encoding.").arg(QString(name)), text,
            bad < 0 ? text.size() : bad);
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
        throw FileError(
            QCoreApplication::translate("FileReading", "This is not valid JSON: %1.").arg(error.errorString()), above,
            above.size());
    }
    return document.object();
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
