#include "game/flow/flow.h"

#include "game/flow/line_breaks.h"
#include "game/flow/set_card.h"

#include <algorithm>
#include <utility>

namespace sortie {

void Flow::setOptions(FlowOptions options) {
    m_options = std::move(options);
    if (state().isLive())
        in<Playing>()->slowed |= m_options.speedPercent < 100;
}

void Flow::showTitle(const GameInfo& game, const Setup& setup) {
    stop();
    m_game = &game.forSetup(setup);
    m_exit = Exit::ToTitle;
    m_scene = Title{0};
}

void Flow::showDemo(const GameInfo& game, Replay replay) {
    if (in<Title>())
        m_scene = Demo{std::make_unique<GameSession>(game, std::move(replay))};
}

void Flow::play(const GameInfo& game, const Setup& setup, Exit exit) {
    watch(game, {std::string(game.id), setup}, exit);
    m_session->takeOver();
    m_scene = Playing{.counts = exit == Exit::ToTitle, .waits = exit == Exit::ToEditor};
}

void Flow::watch(const GameInfo& game, Replay replay, Exit exit) {
    stop();
    m_exit = exit;
    openReplay(game, std::move(replay));
}

void Flow::openReplay(const GameInfo& game, Replay replay) {
    m_session = std::make_unique<GameSession>(game, std::move(replay));
    m_game = &m_session->info();
    m_scene = Watching{100};
}

void Flow::stop() {
    cut();
    m_set.reset();
}

void Flow::cut() {
    endRun();
    m_input.releaseAll();
    m_page.reset();
    m_scene = std::monostate{};
    ++m_cuts;
}

void Flow::endRun() {
    const auto* playing = in<Playing>();
    if (playing != nullptr && playing->forSet)
        notePass();
    if (playing == nullptr || !playing->counts)
        return;
    // Points come for staying alive, too.
    if (const std::optional<Reach> reach = m_session->game().status().reach; reach && !reach->hitAnything)
        return;
    const Setup& setup = m_session->setup();
    m_notices.emplace_back(RunEnded{m_session->recording(), m_session->game().status().outcome.score,
                                    playing->slowed || setup.ships > Setup().ships || setup.marker != 1,
                                    playing->forSet && m_set->justPassed});
}

void Flow::suspend() {
    setPaused(true);
    m_input.releaseAll();
    if (!in<Playing>() || m_exit == Exit::ToEditor)
        stop();
}

void Flow::setPaused(bool paused) {
    if (paused == state().paused)
        return;
    m_input.dropPending();
    if (auto* playing = in<Playing>()) {
        m_page.reset();
        playing->pauseMenu = paused ? std::optional(makePauseMenu()) : std::nullopt;
    } else if (auto* watching = in<Watching>()) {
        watching->paused = paused;
        if (!paused && m_session->isAtEnd())
            seek(0);
    }
}

void Flow::askNameSoon() {
    // The wait lets the player see the end, and stop pressing keys that would be typed as a name.
    if (auto* over = in<Over>())
        over->ticksToName = ticksPerSecond * 14 / 10;
}

void Flow::seek(int tick) {
    if (auto* watching = in<Watching>())
        watching->seekTarget = std::clamp(tick, 0, m_session->length());
}

void Flow::setReplaySpeed(int percent) {
    if (auto* watching = in<Watching>())
        watching->speedPercent = percent;
}

void Flow::takeOver() {
    if (in<Watching>()) {
        m_session->takeOver();
        m_scene = Playing{false};
    }
}

Sounds Flow::advance(int ticks) {
    if (in<Watching>() && in<Watching>()->seekTarget)
        ticks = 1;
    Sounds sounds = 0;
    for (const FlowState before = state(); ticks > 0 && state() == before; --ticks)
        sounds |= step(m_input.take());
    return sounds;
}

Sounds Flow::step(Input input) {
    constexpr int idleTicks = 12 * ticksPerSecond;
    if (auto* playing = in<Playing>())
        return stepPlay(*playing, input);
    if (auto* watching = in<Watching>())
        return stepReplay(*watching);
    if (auto* title = in<Title>()) {
        if (++title->ticks % idleTicks == 0 && !m_page)
            m_notices.emplace_back(DemoWanted{});
    } else if (auto* demo = in<Demo>()) {
        if (demo->session->isAtEnd())
            m_scene = Title{0};
        else
            demo->session->replayTick();
    } else if (auto* over = in<Over>()) {
        over->quietTicks = std::max(over->quietTicks - 1, 0);
        if (std::exchange(over->ticksToName, std::max(over->ticksToName - 1, 0)) == 1)
            m_notices.emplace_back(NameWanted{});
    } else if (auto* card = in<Card>()) {
        ++card->ticks;
    }
    return 0;
}

Sounds Flow::stepPlay(Playing& playing, Input input) {
    playing.waits = playing.waits && input.buttons == 0;
    if (playing.pauseMenu || playing.waits)
        return 0;
    playing.slowed |= m_options.speedPercent < 100;
    const Sounds sounds = m_session->play(input);
    if (m_session->game().status().over || hasPassed(playing)) {
        endRun();
        m_scene = Over{makeEndMenu()};
    }
    return sounds;
}

Sounds Flow::stepReplay(Watching& watching) {
    constexpr int seekTicksPerStep = 20'000;
    if (watching.seekTarget) {
        m_session->seekToward(*watching.seekTarget, seekTicksPerStep);
        if (m_session->tick() == watching.seekTarget)
            watching.seekTarget.reset();
        return 0;
    }
    watching.paused |= m_session->isAtEnd();
    return watching.paused ? 0 : m_session->replayTick();
}

FlowState Flow::state() const {
    FlowState state{static_cast<Scene>(m_scene.index()), m_exit, m_game, m_cuts};
    state.speedPercent = state.scene == Scene::None ? 0 : 100;
    state.menuEntry = menu() ? menu()->selected() : 0;
    state.inSet = m_set.has_value();
    if (m_page) {
        state.pageChanges = m_pageChanges;
        state.menuEntry = m_page->selected();
        state.speedPercent = 0;
    }
    if (const auto* demo = in<Demo>()) {
        state.game = &demo->session->info();
    } else if (const auto* playing = in<Playing>()) {
        state.paused = playing->pauseMenu.has_value();
        state.speedPercent = state.paused ? 0 : m_options.speedPercent;
    } else if (const auto* watching = in<Watching>()) {
        state.paused = watching->paused;
        if (!watching->seekTarget)
            state.speedPercent = state.paused ? 0 : watching->speedPercent;
    } else if (const auto* over = in<Over>(); (over && over->quietTicks + over->ticksToName == 0) ||
                                              (in<Card>() && (!m_set->run.isAtEnding() || m_options.reducedEffects))) {
        state.speedPercent = 0;
    }
    return state;
}

std::optional<Playback> Flow::playback() const {
    if (const auto* watching = in<Watching>())
        return Playback{watching->seekTarget.value_or(m_session->tick()), m_session->length(), watching->paused,
                        watching->speedPercent};
    return std::nullopt;
}

void Flow::draw(Picture& picture) const {
    picture.reducedEffects = m_options.reducedEffects;
    picture.bestScore = m_board.lines.empty() ? 0 : m_board.lines.front().score;
    picture.lastLap = m_set.has_value();
    if (const auto* title = in<Title>()) {
        m_game->drawTitle(picture, title->ticks);
        drawStartPrompt(picture, *m_game, m_options.keys, title->ticks);
        if (m_game->usesLevel && m_board.subject.source[0] != '\0')
            drawNamePlate(picture, *m_game, m_board.billing.value_or(m_board.subject));
    } else if (const auto* card = in<Card>()) {
        card->backdrop->draw(picture);
        drawSetCard(picture, *m_game, m_set->run, card->ticks);
        card->menu.draw(picture);
    } else if (!in<std::monostate>()) {
        const GameSession& session = in<Demo>() ? *in<Demo>()->session : *m_session;
        session.game().draw(picture);
        if (const std::optional<Phrase> text = caption())
            drawCaption(picture, session.info(), *text);
        if (menu() && !m_page)
            menu()->draw(picture, !in<Over>() || in<Over>()->ticksToName == 0);
    }
    if (m_page)
        m_page->draw(picture);
}

void Flow::setCramped(bool cramped) {
    if (m_set)
        m_set->run.narrowCard = cramped;
}

double Flow::widthOfMenu() const {
    const GameInfo& game = *state().game;
    const double unit = Sheet::on(game, 0, 0).unit;
    if (m_page)
        return m_page->page().layout == Page::Layout::Map ? game.width : (PageView::widestRow + 20) * unit;
    if (in<Card>())
        return widthOfCard(game, m_set->run) + 12 * unit;
    // A victory has a card of its own over the menu.
    return menu() == nullptr ? game.width : (m_session->game().status().won ? 600 : 350) * unit;
}

std::optional<Phrase> Flow::caption() const {
    if (in<Demo>())
        return phrase("Host", "Autopilot. Press any key.");
    if (!state().canPause() && !in<Over>())
        return std::nullopt;
    if (m_session->resultDiffers())
        return phrase("Host", "This replay no longer gives its recorded result.");
    const bool early = m_session->tick() < 3 * ticksPerSecond;
    if (in<Watching>() && m_session->isAtEnd() && !m_options.keys.byTouch)
        return phrase("Host", "%1 leaves. Any other key takes over.").arg(m_options.keys.first(Command::Back));
    if (in<Watching>() && (early || in<Watching>()->paused))
        return m_options.keys.byTouch ? phrase("Host", "Replay. Tap to leave.")
                                      : phrase("Host", "Replay. Any key takes over.");
    if (state().isLive() && m_session->game().status().doomed && !m_options.keys.byTouch)
        return phrase("Host", "%1 skips.").arg(m_options.keys.first(Command::Start));
    if (in<Playing>() && in<Playing>()->waits)
        return phrase("Host", "Any key starts. %1 returns to the editor.").arg(m_options.keys.first(Command::Back));
    if (early && m_exit == Exit::ToEditor)
        return phrase("Host", "%1 returns to the editor.").arg(m_options.keys.first(Command::Back));
    return std::nullopt;
}

void Flow::drawAboveAndBelow(Picture& picture) const {
    const GameInfo& game = *state().game;
    const double width = game.width - 40;
    const auto write = [&](Phrase text, double y, double size, Colour colour) {
        picture.add(Label{std::move(text), {game.width / 2.0, y}, size, colour, Align::Centre, width});
    };
    if (const std::optional<Phrase> text = caption())
        write(*text, game.height + 70, 40, plainColour);
    if (!in<Title>() || m_page || !game.usesLevel)
        return;
    write(shortened(m_board.billing.value_or(m_board.subject), 44), -90, 64, accentColour);
    if (m_options.keys.byTouch)
        write(phrase("Host", "Turn the phone for a larger picture."), game.height + 70, 40, plainColour);
}

void Flow::drawMargins(Picture& picture, double margin) const {
    // A title has the controls in it.
    drawControlsAndScores(picture, *state().game, margin,
                          in<Title>() || m_options.keys.byTouch ? nullptr : &m_options.keys, m_board);
}

} // namespace sortie
