#pragma once

#include <QProcess>

namespace sortie::test {

struct CliRun {
    int code = -1; ///< Stays -1 after a crash.
    QByteArray out;
    QString err;
};

/// Runs a program with no display. `prepare` may change the process before it starts.
inline CliRun runProgram(const QString& program, const QStringList& arguments,
                         const std::function<void(QProcess&)>& prepare = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    if (prepare)
        prepare(process);
    process.start(program, arguments);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

inline CliRun runCli(const QStringList& arguments, const std::function<void(QProcess&)>& prepare = {}) {
    return runProgram(SORTIE_CLI, arguments, prepare);
}

} // namespace sortie::test
