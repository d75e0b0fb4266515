#include "app/settings/settings_file.h"

#include "game/files/file_reading.h"
#include "game/files/safe_save.h"
#include "game/files/set_aside.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace sortie {
namespace {

QByteArray settingsAt(const QString& path) {
    const QByteArray bytes = readFile(path);
    return QStringConverter::encodingForData(bytes) ? decodeText(bytes).toUtf8() : bytes;
}

bool isOfLaterFormat(const QByteArray& bytes) {
    static const QRegularExpression format(QStringLiteral(R"(^\s*format\s*=\s*"?(\d+))"),
                                           QRegularExpression::MultilineOption);
    return format.match(QString::fromLatin1(bytes)).captured(1).toDouble() > settingsFormat;
}

void mendSettings(const QString& path) {
    static const QRegularExpression whole(
        QStringLiteral(R"(\A(\[[^\]]+\]|[^\[=";]+=([^"\\]|\\.|"([^"\\]|\\.)*+")*+)\z)"));
    static const QRegularExpression openSection(QStringLiteral(R"(\A\[(\w+))"));
    const QByteArray bytes = settingsAt(path);
    QByteArray mended;
    bool commented = false;
    bool damaged = bytes.isEmpty();
    for (const QByteArray& untrimmed : bytes.split('\n')) {
        const QByteArray line = untrimmed.trimmed();
        if (line.startsWith('#') || line.startsWith(';') || line.startsWith("//")) {
            commented = true;
        } else if (line.isEmpty() || whole.match(QString::fromLatin1(line)).hasMatch()) {
            mended += line + '\n';
        } else {
            damaged = true;
            if (const QRegularExpressionMatch section = openSection.match(QString::fromLatin1(line));
                section.hasMatch())
                mended += section.captured().toLatin1() + "]\n";
        }
    }
    if ((commented || damaged) ? QFile::copy(path, unusedName(path, damaged ? ".damaged" : ".bak"))
                               : bytes != readFile(path))
        saveFile(path, mended);
}

} // namespace

SettingsFile::SettingsFile() {
    QString path = QSettings().fileName();
    try {
        if (const QByteArray bytes = settingsAt(path); isOfLaterFormat(bytes)) {
            const QString folder = QFileInfo(path).path();
            m_usualRoot = QFileInfo(folder).path();
            QSettings::setPath(QSettings::IniFormat, QSettings::UserScope,
                               folder + QStringLiteral("/format-%1").arg(settingsFormat));
            path = QSettings().fileName();
            if (!QFile::exists(path) && QDir().mkpath(QFileInfo(path).path()))
                saveFile(path, bytes);
        }
        mendSettings(path);
        if (!m_usualRoot.isEmpty())
            QSettings().setValue("format", settingsFormat);
    } catch (const FileError&) {
        // A file that is missing, or cannot be read or written, is left to QSettings, which does without it.
        return;
    }
}

SettingsFile::~SettingsFile() {
    if (!m_usualRoot.isEmpty())
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_usualRoot);
}

} // namespace sortie
