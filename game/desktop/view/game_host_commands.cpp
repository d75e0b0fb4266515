#include "game/desktop/view/game_host.h"

// What keys, controllers and the pointer mean in each scene, apart from playing.
namespace sortie {

void GameHost::controllerChanged(Command command, bool held) {
    m_input.hold(Device::Controller, static_cast<int>(command), held ? buttonsOf(command) : 0);
    if (held)
        handleKey(0, m_scene == Scene::Replay && command == Command::Start ? Command::Pause : command);
}

void GameHost::handleKey(int key, std::optional<Command> command) {
    const bool isModifier = key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock;
    if (m_menu.isOpen()) {
        if (command)
            handleMenuKey(*command);
    } else if (m_scene == Scene::Title || m_scene == Scene::Demo) {
        const bool fires = command == Command::Fire && m_scene == Scene::Title;
        if (command == Command::Start || fires || (key != 0 && key == m_game->startKey))
            emit startRequested();
        else if (m_scene == Scene::Demo)
            showTitle(*m_game);
        else if (command == Command::Back)
            emit leaveRequested();
    } else if (command == Command::Back && (m_scene == Scene::Replay || m_exit == Exit::ToEditor)) {
        emit leaveRequested();
    } else if (m_scene == Scene::Replay && command != Command::Pause) {
        if (command || !isModifier)
            takeOver();
    } else if (command && buttonsOf(*command) == 0) {
        setPaused(!m_paused);
    }
}

void GameHost::handleMenuKey(Command command) {
    if (command == Command::Fire && !m_fireChooses.hasExpired())
        m_fireChooses.setRemainingTime(quietMsBeforeFireChooses);
    if (!m_menuHeld.hasExpired())
        return;
    if (command == Command::Up || command == Command::Down) {
        m_menu.moveSelection(command == Command::Up ? -1 : 1);
        m_view->updateGame();
    } else if (command == Command::Start || (command == Command::Fire && m_fireChooses.hasExpired())) {
        m_input.hold(Device::Controller, static_cast<int>(Command::Fire), 0);
        m_menu.choose();
    } else if (command == Command::Back && (m_scene == Scene::GameOver || m_exit == Exit::ToEditor)) {
        emit leaveRequested();
    } else if (command == Command::Back || command == Command::Pause) {
        setPaused(false);
    }
}

void GameHost::handlePointer(PointF place, bool pressed) {
    if (m_menu.isOpen() && m_menu.selectAt(place)) {
        m_view->updateGame();
        if (pressed)
            handleMenuKey(Command::Fire);
    } else if (pressed && m_scene == Scene::Title) {
        emit startRequested();
    } else if (pressed && m_scene == Scene::Demo) {
        showTitle(*m_game);
    }
}

ScreenMenu GameHost::makeMenu() {
    const auto restart = [this] { emit startRequested(); };
    const ScreenMenu::Entry leave{m_exit == Exit::ToEditor ? phrase("Host", "Back to the editor")
                                                           : phrase("Host", "Back to the title"),
                                  [this] { emit leaveRequested(); }};
    if (m_scene == Scene::GameOver)
        return {*m_game,
                phrase("Host", "GAME OVER"),
                phrase("Host", "Score %1").arg(m_session->game().status().outcome.score),
                {{phrase("Host", "Play again"), restart},
                 {phrase("Host", "Watch the replay"), [this] { watch(*m_game, m_session->recording(), m_exit); }},
                 leave}};
    if (m_scene == Scene::Play && m_paused)
        return {*m_game,
                phrase("Host", "PAUSED"),
                {},
                {{phrase("Host", "Resume"), [this] { setPaused(false); }},
                 {phrase("Host", "Start again"), restart},
                 leave}};
    return {};
}

} // namespace sortie
