#pragma once

#include "game/desktop/devices/screen_waker.h"
#include "game/flow/command.h"

#include <QObject>
#include <QTimer>

#include <bitset>
#include <vector>

namespace sortie {

/// Every game controller that is plugged in, read as one.
class Controllers : public QObject {
    Q_OBJECT

public:
    /// How often they are read. Reading costs a little, and a paused game should cost nothing.
    enum class Attention { None, Menus, Play };

    explicit Controllers(QObject* parent = nullptr);
    ~Controllers() override;

    void setAttention(Attention attention);
    /// Reads them now.
    void poll();
    bool anyConnected() const { return !m_opened.empty(); }

signals:
    void changed(sortie::Command command, bool held);
    void connectionChanged(bool connected);

private:
    using Held = std::bitset<allCommands.size()>;

    Held read();
    void scheduleReading();

    QTimer m_timer;
    ScreenWaker m_screen;
    Attention m_attention = Attention::None;
    bool m_started = false;
    std::vector<int> m_opened; ///< SDL's instance ids.
    Held m_held;
};

} // namespace sortie
