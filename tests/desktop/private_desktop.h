#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace sortie::test {

/// An X server and a window manager of the test's own. Keys repeat there every few milliseconds.
class PrivateDesktop {
public:
    static bool isInstalled();

    PrivateDesktop();
    ~PrivateDesktop();

    /// For a program that is to run on it.
    const QProcessEnvironment& environment() const { return m_environment; }
    /// Runs a tool on it to its end, and returns what it printed.
    QString run(const QString& tool, const QStringList& arguments) const;
    /// Waits until the window that has the keys has that in its title.
    bool awaitFocus(const QString& title) const;
    /// Waits until the picture has changed that many times.
    bool awaitFrames(int count) const;

private:
    QTemporaryDir m_folder;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QProcess m_server;
    QProcess m_manager;
};

/// Long enough for any machine, since only a test that fails waits it out.
inline constexpr int patienceMs = 30'000;

/// Asks a process to end, and waits.
void endProcess(QProcess& process);

} // namespace sortie::test
