#include "game/desktop/devices/controllers.h"
#include "tests/desktop/private_desktop.h"
#include "tests/game/desktop/screen_waker/x_screen_saver.h"
#include "tests/support/test_support.h"

#include <QApplication>
#include <QDBusConnection>
#include <QStandardPaths>
#include <QWidget>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace sortie;
using namespace sortie::test;

class DesktopScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QList<uint> cookies;

public slots:
    uint Inhibit(const QString&, const QString&) { return cookies.emplace_back(7); }
};

class ScreenWakerTest : public QObject {
    Q_OBJECT

    /// Tests start with no display, so this one runs again on an X server and a bus of its own.
    static void runOnADesktop() {
        if (!PrivateDesktop::isInstalled() || QStandardPaths::findExecutable("dbus-run-session").isEmpty())
            QSKIP("Xvfb, Openbox, xdotool, setxkbmap or dbus-run-session is not installed");
        const QString report = PrivateDesktop().run(
            "dbus-run-session", {"--", QApplication::applicationFilePath(), "screen_waker_test", "-platform", "xcb"});
        QVERIFY2(report.contains("3 passed, 0 failed"), qPrintable(report));
    }

private slots:
    void aControllerKeepsTheScreenAwake() {
        if (QApplication::platformName() != "xcb")
            return runOnADesktop();
        DesktopScreenSaver saver;
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop");
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", &saver, QDBusConnection::ExportAllSlots));
        QWidget window;
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window, patienceMs));

        Controllers controllers;
        controllers.poll();
        SDL_Joystick* pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
        blankScreen();
        controllers.poll();
        QVERIFY(controllers.anyConnected());
        QVERIFY(isScreenBlank());

        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        controllers.poll();
        QVERIFY(!isScreenBlank());
        QTRY_COMPARE_WITH_TIMEOUT(saver.cookies, QList<uint>{7}, patienceMs);
        SDL_JoystickClose(pad);
    }
};

SORTIE_TEST(ScreenWakerTest)
#include "screen_waker_test.moc"
