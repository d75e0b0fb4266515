#pragma once

#include <QElapsedTimer>
#include <QProcess>

#include <stdexcept>

namespace sortie::peers {

/// Throws, so that every process that was started is ended.
[[noreturn]] inline void fail(const QString& message) {
    throw std::runtime_error(message.toStdString());
}

/// A program under measurement, with the processes that it starts. It is ended with this object.
class Program {
public:
    explicit Program(const QStringList& command);
    ~Program();

    double elapsedMs() const { return static_cast<double>(m_clock.nsecsElapsed()) / 1e6; }
    /// Throws if it fails.
    double msUntilExit();
    double peakMb() const;
    /// Watches for some seconds. 100 is one core.
    double cpuPercent(int seconds) const;

private:
    QElapsedTimer m_clock;
    QProcess m_process;
};

} // namespace sortie::peers
