#pragma once

#include <QImage>
#include <QProcess>

#include <memory>

namespace sortie::peers {

/// An Xvfb of its own, with eyes and a keyboard. Sets DISPLAY to it.
class VirtualScreen {
public:
    explicit VirtualScreen(QSize size);
    ~VirtualScreen();

    QImage grab(const QRect& area) const;
    /// `key` is an X key name, such as "Down".
    void setKey(const char* key, bool pressed) const;
    /// Moves the open window to the corner at that size, and gives it the keyboard.
    void arrangeWindow(QSize windowSize) const;

    const QSize size;

private:
    struct Connection;
    QProcess m_server;
    std::unique_ptr<Connection> m_connection;
};

} // namespace sortie::peers
