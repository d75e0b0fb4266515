#include "app/cli/terminal.h"

#include "game/files/file_error.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <algorithm>
#include <cstdio>

// Neither Qt nor the standard library can tell a terminal from a pipe.
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sortie::cli {
namespace {

void requireWritten(bool written) {
    if (!written)
        throw FileError(
            QCoreApplication::translate("Cli", "Standard output cannot be written: %1.").arg(lastSystemError()));
}

void printToStandardError(const QString& text) {
    static_cast<void>(std::fputs(qUtf8Printable(text), stderr));
}

} // namespace

void printBytes(const QByteArray& bytes) {
    requireWritten(std::cmp_equal(std::fwrite(bytes.constData(), 1, bytes.size(), stdout), bytes.size()));
}

void printLine(const QString& text) {
    printBytes(text.toUtf8() + '\n');
}

void printJson(const QJsonObject& json) {
    printBytes(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

void flushResults() {
    requireWritten(std::fflush(stdout) == 0);
}

void printMessage(const QString& text) {
    printToStandardError("sortie-cli: " + text + '\n');
}

ProgressLine::ProgressLine(QString label) : m_label(std::move(label)) {
    if (isatty(fileno(stderr)) != 0)
        m_sinceShown.start();
}

ProgressLine::~ProgressLine() {
    if (m_shown)
        printToStandardError("\r\x1b[K");
}

void ProgressLine::update(double done) {
    constexpr int intervalMs = 150;
    constexpr int barLength = 20;
    constexpr int labelLength = 48; // A line that wraps cannot be rewritten.
    const std::scoped_lock lock(m_mutex);
    if (!m_sinceShown.isValid() || !m_sinceShown.hasExpired(intervalMs))
        return;
    m_sinceShown.restart();
    m_shown = true;
    const int percent = std::clamp(qRound(done * 100), 0, 100);
    const QString bar = QString(percent * barLength / 100, u'#').leftJustified(barLength, u'.');
    printToStandardError(QStringLiteral("\r[%1] %2% %3\x1b[K")
                             .arg(bar, QString::number(percent).rightJustified(3), m_label.left(labelLength)));
}

} // namespace sortie::cli
