#pragma once

#include "controllers.h"

namespace sortie {

class GameHost;

/// Gives the controllers to the game, or, as keys, to whatever menu or dialog is in front of it.
class ControllerRouter : public QObject {
public:
    explicit ControllerRouter(GameHost& host);
    Controllers& controllers() { return m_controllers; }

private:
    void route(Command command, bool held);

    GameHost& m_host;
    Controllers m_controllers;
};

} // namespace sortie
