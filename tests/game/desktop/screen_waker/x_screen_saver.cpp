#include "tests/game/desktop/screen_waker/x_screen_saver.h"

#include <QGuiApplication>

#include <X11/extensions/scrnsaver.h>

namespace sortie::test {
namespace {

Display* display() {
    return qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->display();
}

} // namespace

void blankScreen() {
    XForceScreenSaver(display(), ScreenSaverActive);
}

bool isScreenBlank() {
    XScreenSaverInfo info{};
    XScreenSaverQueryInfo(display(), DefaultRootWindow(display()), &info);
    return info.state == ScreenSaverOn;
}

} // namespace sortie::test
