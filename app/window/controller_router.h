#pragma once

#include "game/desktop/devices/controllers.h"

namespace sortie {

class GameHost;

/// Gives the controllers to the game, or, as keys, to whatever menu or dialog is in front of it.
class ControllerRouter : public QObject {
public:
    explicit ControllerRouter(GameHost& host);
    Controllers& controllers() { return m_controllers; }
    /// Not while the editor is up, which should cost nothing when idle.
    void setListening(bool listening);

private:
    void attend();
    void route(Command command, bool held);

    GameHost& m_host;
    Controllers m_controllers;
    bool m_listening = true;
};

} // namespace sortie
