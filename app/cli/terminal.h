#pragma once

#include <QElapsedTimer>
#include <QJsonObject>
#include <QString>

#include <mutex>

namespace sortie::cli {

/// Results go to standard output. These throw FileError if it cannot be written.
void printBytes(const QByteArray& bytes);
void printLine(const QString& text);
void printJson(const QJsonObject& json);
void flushResults();

/// Messages go to standard error, after the program's name.
void printMessage(const QString& text);

/// One line of standard error that is rewritten as work goes on, and wiped at the end of its scope.
/// It stays silent for short work, and when standard error is not a terminal.
class ProgressLine {
public:
    explicit ProgressLine(QString label);
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    /// `done` runs from 0 to 1. Any thread may call this, as often as it likes.
    void update(double done);

private:
    QString m_label;
    std::mutex m_mutex;
    QElapsedTimer m_sinceShown;
    bool m_shown = false;
};

} // namespace sortie::cli
