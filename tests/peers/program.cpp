#include "tests/peers/program.h"

#include <QDir>
#include <QFile>
#include <QThread>

#include <csignal>
#include <unistd.h>

namespace sortie::peers {
namespace {

QByteArray readProcFile(const QString& path) {
    QFile file("/proc/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The time on a processor of every thread of every process in the group.
double groupCpuMs(qint64 group) {
    double nanoseconds = 0;
    for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs))
        if (getpgid(process.toInt()) == group)
            for (const QString& thread : QDir("/proc/" + process + "/task").entryList({"[0-9]*"}, QDir::Dirs))
                nanoseconds += readProcFile(process + "/task/" + thread + "/schedstat").split(' ').first().toDouble();
    return nanoseconds / 1e6;
}

} // namespace

Program::Program(const QStringList& command) {
    m_process.setChildProcessModifier([] { setpgid(0, 0); });
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_clock.start();
    m_process.start(command.first(), command.mid(1));
    if (!m_process.waitForStarted())
        fail("cannot start " + command.first());
}

Program::~Program() {
    if (m_process.state() == QProcess::Running) {
        killpg(static_cast<pid_t>(m_process.processId()), SIGKILL);
        m_process.waitForFinished();
    }
}

double Program::msUntilExit() {
    if (!m_process.waitForFinished(600'000) || m_process.exitStatus() != QProcess::NormalExit ||
        m_process.exitCode() != 0)
        fail(m_process.program() + " " + m_process.arguments().join(' ') + " failed");
    return elapsedMs();
}

double Program::peakMb() const {
    const QByteArray status = readProcFile(QString::number(m_process.processId()) + "/status").simplified();
    return status.mid(status.indexOf("VmHWM:")).split(' ').value(1).toDouble() / 1024;
}

double Program::cpuPercent(int seconds) const {
    const double cpuBefore = groupCpuMs(m_process.processId());
    const double before = elapsedMs();
    QThread::sleep(seconds);
    return 100 * (groupCpuMs(m_process.processId()) - cpuBefore) / (elapsedMs() - before);
}

} // namespace sortie::peers
