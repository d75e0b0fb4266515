#pragma once

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

#include <optional>

namespace sortie {

/// Keeps the screen from blanking for someone whom the desktop cannot hear, since it does not watch controllers.
class ScreenWaker : public QObject {
public:
    ScreenWaker();

    /// Someone is there. Cheap enough to call at every reading.
    void poke();

private:
    void inhibit();
    void release();

    QDeadlineTimer m_nextPoke;
    QTimer m_lease;
    std::optional<uint> m_cookie;
};

} // namespace sortie
