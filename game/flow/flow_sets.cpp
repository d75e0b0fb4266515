#include "game/flow/flow.h"

// Going from level to level of a set.
namespace sortie {

void Flow::showSet(const GameInfo& game, SetRun set, Exit exit) {
    stop();
    m_exit = exit;
    m_set = InSet{std::move(set), &game};
    showCard(m_set->run.current);
}

void Flow::showCard(int index) {
    cut();
    SetRun& set = m_set->run;
    set.current = index;
    m_set->justPassed = false;
    const Setup setup{.level = set.levels[set.shown()].level, .ships = set.ships};
    m_game = &m_set->game->forSetup(setup);
    m_scene = Card{makeCardMenu(), m_set->game->start(setup)};
    m_notices.emplace_back(SetLevelShown{set.shown()});
}

void Flow::turnCardTo(int index) {
    if (index != m_set->run.current && m_set->run.isOpen(index))
        showCard(index);
}

ScreenMenu Flow::makeCardMenu() {
    const SetRun& set = m_set->run;
    const bool begun = std::ranges::any_of(set.levels, [](const SetRun::Entry& each) { return each.record.passed; });
    const bool continues = begun && set.current == set.firstToPass();
    const auto startAgain = [this] {
        for (SetRun::Entry& level : m_set->run.levels)
            level.record.passed = false;
        m_notices.emplace_back(SetRestarted{});
        showCard(0);
    };
    std::vector<ScreenMenu::Entry> entries;
    if (!set.isAtEnding())
        entries.push_back({continues ? phrase("Host", "Continue") : phrase("Host", "Start"), [this] { wantStart(); }});
    if (begun)
        entries.push_back({phrase("Host", "Start the set again"), startAgain});
    // At the ending, one press too many must not start the set again.
    entries.insert(set.isAtEnding() ? entries.begin() : entries.end(), leaveEntry());
    return {*m_game, std::move(entries), std::nullopt};
}

void Flow::playInSet(Setup setup) {
    if (!m_set)
        return;
    cut();
    m_set->run.current = m_set->run.shown();
    m_set->justPassed = false;
    setup.level = m_set->run.levels[m_set->run.current].level;
    openReplay(*m_set->game, {std::string(m_set->game->id), setup});
    m_session->takeOver();
    m_scene = Playing{.counts = m_exit == Exit::ToTitle, .forSet = true};
}

bool Flow::hasPassed(Playing& playing) const {
    // Under rules with laps the game would go on, so it is stopped once the clear has been seen.
    constexpr int ticksToCelebrate = ticksPerSecond * 9 / 4;
    const Status status = m_session->game().status();
    return playing.forSet && status.outcome.cleared && status.medal == 0 && ++playing.clearedTicks == ticksToCelebrate;
}

void Flow::notePass() {
    const Status status = m_session->game().status();
    if (!status.outcome.cleared)
        return;
    // A better medal takes the whole level in one run.
    const int medal = m_session->setup().marker == 1 ? status.medal : std::min(status.medal, 1);
    m_set->justPassed = true;
    m_set->run.levels[m_set->run.current].record.pass(status.outcome.score, medal);
    m_notices.emplace_back(SetLevelPassed{m_set->run.current, status.outcome.score, medal});
}

void Flow::returnToSet() {
    // Leaving a level that is already cleared passes it.
    cut();
    showCard(m_set->justPassed ? m_set->run.next() : m_set->run.current);
}

} // namespace sortie
