#include "game/flow/flow.h"
#include "game/flow/set_card.h"

// What keys, controllers and the pointer mean in each scene, apart from playing.
namespace sortie {

void Flow::controllerChanged(Command command, bool held) {
    m_input.hold(Device::Controller, static_cast<int>(command), held ? buttonsOf(command) : 0);
    if (held)
        press({in<Watching>() && command == Command::Start ? Command::Pause : command});
}

void Flow::press(const Keystroke& key) {
    const std::optional<Command> command = key.command;
    if (m_page) {
        tellChoice(m_page->press(command, key.text));
    } else if (menu()) {
        if (command)
            pressInMenu(*menu(), *command);
    } else if (in<Title>() || in<Demo>()) {
        const bool byLetter = key.letter != 0 && key.letter == m_game->startKey;
        if (command == Command::Start || (command == Command::Fire && in<Title>()) || byLetter)
            wantStart();
        else if (in<Demo>())
            m_scene = Title{0};
        else if (command == Command::Back || command == Command::Up || command == Command::Down)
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
    // Taps that are still meant for the ship would be typed as a name.
    if (over && over->ticksToName > 0 && buttonsOf(command) != 0)
        over->ticksToName = std::max(over->ticksToName, quietTicksBeforeFireChooses);
    if (stillFiring || (over && over->ticksToName > 0))
        return;
    if (command == Command::Up || command == Command::Down) {
        menu.moveSelection(command == Command::Up ? -1 : 1);
    } else if (in<Card>() && (command == Command::Left || command == Command::Right)) {
        turnCardTo(m_set->run.current + (command == Command::Left ? -1 : 1));
    } else if (command == Command::Start || command == Command::Fire) {
        m_input.hold(Device::Controller, static_cast<int>(Command::Fire), 0);
        menu.choose();
    } else if (command == Command::Back && (over || in<Card>() || m_exit == Exit::ToEditor)) {
        leave();
    } else if (command == Command::Back || command == Command::Pause) {
        setPaused(false);
    }
}

void Flow::showPage(Page page) {
    ++m_pageChanges;
    if (m_page)
        m_page->replace(std::move(page));
    else
        m_page.emplace(*state().game, std::move(page));
}

void Flow::tellChoice(Page::Action action) {
    if (action)
        m_notices.emplace_back(Chosen{std::move(action)});
}

void Flow::point(PointF place, bool pressed) {
    if (m_game == nullptr)
        return;
    if (m_page)
        return tellChoice(m_page->point(place, pressed));
    // A finger needs more room than the button takes.
    const BoxF button = menuButtonOf(*m_game);
    const double slack = m_options.keys.byTouch ? button.height : 0;
    const bool onButton =
        BoxF::around(button.centre().x, button.centre().y, button.width + 2 * slack, button.height + 2 * slack)
            .holds(place);
    if (pressed && ((in<Title>() && onButton) || (in<Watching>() && m_options.keys.byTouch)))
        return press({Command::Back});
    const bool onEntry = menu() && menu()->selectAt(place);
    if (pressed && (onEntry || in<Title>() || in<Demo>() || (in<Playing>() && in<Playing>()->waits)))
        press({Command::Fire});
    else if (const auto badge = pressed && in<Card>() ? badgeAt(*m_game, m_set->run, place) : std::nullopt)
        turnCardTo(*badge);
}

void Flow::wantStart(std::optional<int> stage) {
    Setup last = menu() && !m_set ? m_session->setup() : Setup();
    if (stage) {
        last.marker = *stage;
        last.startCell.reset();
    }
    m_notices.emplace_back(StartWanted{last, m_exit, m_set.has_value()});
}

void Flow::leave() {
    if (auto* watching = in<Watching>(); watching && watching->ended) {
        Over over{std::move(*watching->endMenu)};
        m_session = std::move(watching->ended);
        cut();
        m_scene = std::move(over);
        return;
    }
    if (m_exit == Exit::ToTitle && m_set && !in<Card>())
        returnToSet();
    else if (m_exit == Exit::ToTitle)
        m_notices.emplace_back(TitleWanted{});
    else
        m_notices.emplace_back(
            EditorWanted{m_set || m_session->isReplaying() ? std::nullopt : std::optional(m_session->recording())});
}

const ScreenMenu* Flow::menu() const {
    if (const auto* playing = in<Playing>(); playing && playing->pauseMenu)
        return &*playing->pauseMenu;
    if (const auto* card = in<Card>())
        return &card->menu;
    return in<Over>() ? &in<Over>()->menu : nullptr;
}

ScreenMenu::Entry Flow::leaveEntry() {
    return {m_exit == Exit::ToEditor      ? phrase("Host", "Back to the editor")
            : m_set && state().canPause() ? phrase("Host", "Leave the level")
                                          : phrase("Host", "Back to the title"),
            [this] { leave(); }};
}

void Flow::addOwnEntries(std::vector<ScreenMenu::Entry>& entries) {
    for (const ScreenMenu::Entry& own : m_options.ownEntries)
        entries.push_back({own.text, [this, action = own.choose] { tellChoice(action); }});
}

ScreenMenu Flow::makePauseMenu() {
    std::vector<ScreenMenu::Entry> entries{
        {phrase("Host", "Resume"), [this] { setPaused(false); }},
        {phrase("Host", "Start again"), [this] { wantStart(); }},
        {phrase("Host", "Options"), [this] { m_notices.emplace_back(OptionsWanted{}); }}};
    addOwnEntries(entries);
    entries.push_back(leaveEntry());
    return {*m_game, std::move(entries), ScreenMenu::Cover{0xb0060814, phrase("Host", "PAUSED")}};
}

ScreenMenu Flow::makeEndMenu() {
    const Status status = m_session->game().status();
    ScreenMenu::Cover cover{m_game->gameOverColour, phrase("Host", "GAME OVER"),
                            phrase("Host", "Score %1").arg(status.outcome.score)};
    const auto watchAgain = [this] {
        ScreenMenu endMenu = *menu();
        cut();
        std::unique_ptr<GameSession> ended = std::move(m_session);
        openReplay(*m_game, ended->recording());
        if (m_exit == Exit::ToTitle)
            m_scene = Watching{.speedPercent = 100, .endMenu = std::move(endMenu), .ended = std::move(ended)};
    };
    std::vector<ScreenMenu::Entry> entries{{phrase("Host", "Play again"), [this] { wantStart(); }},
                                           {phrase("Host", "Watch the replay"), watchAgain}};
    if (const std::optional<Reach> reach = status.reach; reach && !status.outcome.cleared) {
        cover.reach = reach;
        if (reach->stage > 1)
            entries.insert(entries.begin(), {phrase("Host", "Try stage %1 again").arg(reach->stage),
                                             [this, reach] { wantStart(reach->stage); }});
    }
    if (in<Playing>()->forSet && m_set->justPassed) {
        const bool isLast = m_set->run.next() == m_set->run.size();
        entries.insert(entries.begin(),
                       {isLast ? phrase("Host", "Finish") : phrase("Host", "Next level"), [this] { returnToSet(); }});
        addOwnEntries(entries);
        cover.colour = 0xff060814;
        cover.heading = phrase("Host", "LEVEL PASSED");
    } else {
        addOwnEntries(entries);
        entries.push_back(leaveEntry());
    }
    return {*m_game, std::move(entries), status.won ? std::nullopt : std::optional(cover)};
}

} // namespace sortie
