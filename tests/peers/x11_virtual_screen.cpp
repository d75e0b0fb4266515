#include "tests/peers/virtual_screen.h"

// Xlib's macros break Qt's headers, so they come last, and this file's name puts it last in a unity build.
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

namespace sortie::peers {

struct VirtualScreen::Connection {
    Display* display = nullptr;
};

VirtualScreen::VirtualScreen(QSize size) : size(size), m_connection(std::make_unique<Connection>()) {
    m_server.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
                            QString("%1x%2x24").arg(size.width()).arg(size.height())});
    while (!m_server.canReadLine())
        if (!m_server.waitForReadyRead())
            qFatal("Xvfb did not start");
    qputenv("DISPLAY", ":" + m_server.readLine().trimmed());
    m_connection->display = XOpenDisplay(nullptr);
    if (m_connection->display == nullptr)
        qFatal("Xvfb does not answer");
}

VirtualScreen::~VirtualScreen() {
    XCloseDisplay(m_connection->display);
    m_server.terminate();
    m_server.waitForFinished();
}

QImage VirtualScreen::grab(const QRect& area) const {
    Display* display = m_connection->display;
    XImage* pixels = XGetImage(display, DefaultRootWindow(display), area.x(), area.y(), area.width(), area.height(),
                               AllPlanes, ZPixmap);
    QImage image = QImage(reinterpret_cast<uchar*>(pixels->data), area.width(), area.height(), pixels->bytes_per_line,
                          QImage::Format_RGB32)
                       .copy();
    XDestroyImage(pixels);
    return image;
}

void VirtualScreen::setKey(const char* key, bool pressed) const {
    Display* display = m_connection->display;
    XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(key)), pressed ? True : False, CurrentTime);
    XSync(display, False);
}

void VirtualScreen::arrangeWindow(QSize windowSize) const {
    Display* display = m_connection->display;
    Window root = 0;
    Window parent = 0;
    Window* windows = nullptr;
    unsigned count = 0;
    XQueryTree(display, DefaultRootWindow(display), &root, &parent, &windows, &count);
    for (unsigned index = 0; index < count; ++index) {
        XWindowAttributes attributes{};
        XGetWindowAttributes(display, windows[index], &attributes);
        if (attributes.map_state == IsViewable && attributes.height > 200) {
            XMoveResizeWindow(display, windows[index], 0, 0, windowSize.width(), windowSize.height());
            XSetInputFocus(display, windows[index], RevertToParent, CurrentTime);
        }
    }
    XFree(windows);
    XSync(display, False);
}

} // namespace sortie::peers
