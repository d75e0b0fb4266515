#include "game/flow/flow.h"

// What keys, controllers and the pointer mean in each scene, apart from playing.
namespace sortie {

void Flow::controllerChanged(Command command, bool held) {
    m_input.hold(Device::Controller, static_cast<int>(command), held ? buttonsOf(command) : 0);
    if (held)
        press({in<Watching>() && command == Command::Start ? Command::Pause : command});
}

void Flow::press(Keystroke key) {
    const std::optional<Command> command = key.command;
    if (menu()) {
        if (command)
            pressInMenu(*menu(), *command);
    } else if (in<Title>() || in<Demo>()) {
        const bool byLetter = key.letter != 0 && key.letter == m_game->startKey;
        if (command == Command::Start || (command == Command::Fire && in<Title>()) || byLetter)
            wantStart();
        else if (in<Demo>())
            m_scene = Title{0};
        else if (command == Command::Back)
            m_notices.emplace_back(MenuWanted{});
    } else if (command == Command::Back && (in<Watching>() || m_exit == Exit::ToEditor)) {
        leave();
    } else if (in<Playing>() && in<Playing>()->waits) {
        in<Playing>()->waits = !command && key.isModifier;
    } else if (in<Watching>() && command != Command::Pause) {
        if (command || !key.isModifier)
            takeOver();
    } else if (in<Playing>() && m_session->game().status().doomed &&
               (command == Command::Start || command == Command::Fire)) {
        while (in<Playing>())
            step({});
    } else if (command && buttonsOf(*command) == 0) {
        setPaused(!state().paused);
    }
}

void Flow::pressInMenu(ScreenMenu& menu, Command command) {
    auto* over = in<Over>();
    const bool stillFiring = over && command == Command::Fire && over->quietTicks > 0;
    if (stillFiring)
        over->quietTicks = quietTicksBeforeFireChooses;
    if (stillFiring || (over && over->ticksToName > 0))
        return;
    if (command == Command::Up || command == Command::Down) {
        menu.moveSelection(command == Command::Up ? -1 : 1);
    } else if (command == Command::Start || command == Command::Fire) {
        m_input.hold(Device::Controller, static_cast<int>(Command::Fire), 0);
        menu.choose();
    } else if (command == Command::Back && (over || m_exit == Exit::ToEditor)) {
        leave();
    } else if (command == Command::Back || command == Command::Pause) {
        setPaused(false);
    }
}

void Flow::point(PointF place, bool pressed) {
    const bool onEntry = menu() && menu()->selectAt(place);
    if (pressed && (onEntry || in<Title>() || in<Demo>() || (in<Playing>() && in<Playing>()->waits)))
        press({Command::Fire});
}

void Flow::wantStart() {
    m_notices.emplace_back(StartWanted{menu() ? m_session->setup() : Setup(), m_exit});
}

void Flow::leave() {
    if (m_exit == Exit::ToTitle)
        m_notices.emplace_back(TitleWanted{});
    else
        m_notices.emplace_back(
            EditorWanted{m_session->isReplaying() ? std::nullopt : std::optional(m_session->recording())});
}

const ScreenMenu* Flow::menu() const {
    if (const auto* playing = in<Playing>(); playing && playing->pauseMenu)
        return &*playing->pauseMenu;
    return in<Over>() ? &in<Over>()->menu : nullptr;
}

ScreenMenu::Entry Flow::leaveEntry() {
    return {m_exit == Exit::ToEditor ? phrase("Host", "Back to the editor") : phrase("Host", "Back to the title"),
            [this] { leave(); }};
}

ScreenMenu Flow::makePauseMenu() {
    return {*m_game,
            {{phrase("Host", "Resume"), [this] { setPaused(false); }},
             {phrase("Host", "Start again"), [this] { wantStart(); }},
             leaveEntry()},
            ScreenMenu::Cover{0xb0060814, phrase("Host", "PAUSED")}};
}

ScreenMenu Flow::makeEndMenu() {
    const Status status = m_session->game().status();
    const ScreenMenu::Cover cover{m_game->gameOverColour, phrase("Host", "GAME OVER"),
                                  phrase("Host", "Score %1").arg(status.outcome.score)};
    return {*m_game,
            {{phrase("Host", "Play again"), [this] { wantStart(); }},
             {phrase("Host", "Watch the replay"), [this] { watch(*m_game, m_session->recording(), m_exit); }},
             leaveEntry()},
            status.won ? std::nullopt : std::optional(cover)};
}

} // namespace sortie
