#include "tests/desktop/private_desktop.h"

#include "tests/support/test_files.h"

#include <QFile>
#include <QStandardPaths>
#include <QTest>

#include <algorithm>
#include <utility>

namespace sortie::test {

bool PrivateDesktop::isInstalled() {
    return std::ranges::none_of(QStringList{"Xvfb", "openbox", "xdotool", "setxkbmap"},
                                [](const QString& tool) { return QStandardPaths::findExecutable(tool).isEmpty(); });
}

PrivateDesktop::PrivateDesktop() {
    m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset", "-nolisten", "tcp", "-fbdir",
                            m_folder.path(), "-ardelay", "200", "-arinterval", "4"});
    while (!m_server.canReadLine())
        if (!m_server.waitForReadyRead(patienceMs))
            qFatal("Xvfb did not start: %s", m_server.readAllStandardError().constData());
    m_environment.insert("DISPLAY", ':' + m_server.readLine().trimmed());
    m_environment.insert("QT_QPA_PLATFORM", "xcb");
    m_environment.insert("XDG_CACHE_HOME", m_folder.path());
    for (const char* variable : {"QT_IM_MODULE", "QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "XDG_CURRENT_DESKTOP"})
        m_environment.remove(variable);

    // With no bindings: it would hold a click back to look at it, and let later keys overtake.
    const QString settings =
        writeBytes(m_folder.filePath("rc.xml"),
                   R"(<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/></openbox_config>)");
    const QString ready = m_folder.filePath("ready");
    m_manager.setProcessEnvironment(m_environment);
    m_manager.start("openbox",
                    {"--sm-disable", "--config-file", settings, "--startup", QString("touch '%1'").arg(ready)});
    if (!QTest::qWaitFor([&] { return QFile::exists(ready); }, patienceMs))
        qFatal("Openbox did not start");
    // The first key that is sent brings a keyboard of its own, with its own layout.
    run("xdotool", {"key", "shift"});
}

PrivateDesktop::~PrivateDesktop() {
    endProcess(m_manager);
    endProcess(m_server);
}

QString PrivateDesktop::run(const QString& tool, const QStringList& arguments) const {
    QProcess process;
    process.setProcessEnvironment(m_environment);
    process.start(tool, arguments);
    process.waitForFinished(patienceMs);
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

bool PrivateDesktop::awaitFocus(const QString& title) const {
    return QTest::qWaitFor([&] { return run("xdotool", {"getwindowfocus", "getwindowname"}).contains(title); },
                           patienceMs);
}

bool PrivateDesktop::awaitFrames(int count) const {
    QFile screen(m_folder.filePath("Xvfb_screen0"));
    if (!screen.open(QIODevice::ReadOnly))
        return false;
    const uchar* pixels = screen.map(0, screen.size());
    const auto look = [&] { return qHashBits(pixels, screen.size()); };
    std::size_t last = look();
    return QTest::qWaitFor(
        [&] {
            const std::size_t now = look();
            count -= std::exchange(last, now) != now ? 1 : 0;
            return count <= 0;
        },
        patienceMs);
}

void endProcess(QProcess& process) {
    process.terminate();
    if (!process.waitForFinished(patienceMs))
        process.kill();
}

} // namespace sortie::test
