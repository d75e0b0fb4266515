#include "app/window/arcade.h"

#include "app/dialogs/show_errors.h"
#include "game/catalog.h"
#include "game/files/built_in_levels.h"
#include "game/files/replay_file.h"
#include "game/scramble/rules/scramble.h"
#include "game/scramble/scenery/screen.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

constexpr int testFlightShips = 99;

} // namespace

Arcade::Arcade(GameHost& host, PreferenceStore& preferences)
    : m_host(host), m_preferences(preferences), m_scores(host, preferences), m_game(allGames().front()) {
    connect(&host, &GameHost::told, this,
            [this](const FlowNotice& notice) { std::visit([this](const auto& each) { handle(each); }, notice); });
}

Programme& Arcade::programme() {
    if (!m_programme) {
        try {
            const QString chosen = m_preferences.get().levelPath;
            m_programme = Programme::read(chosen.isEmpty() ? campaignPath() : chosen);
        } catch (const FileError&) {
            // The level that was chosen last time has gone.
            m_programme = Programme::read(campaignPath());
        }
    }
    return *m_programme;
}

std::vector<int> Arcade::markers() {
    std::vector<int> numbers;
    if (m_game->usesLevel)
        for (const Stage& stage : scramble::Course(level()).stages)
            numbers.push_back(stage.number);
    return numbers;
}

ReadingNotes Arcade::useLevelFile(const QString& path, const QString& encoding) {
    ReadingNotes notes;
    use(Programme::read(path, encoding, &notes));
    return notes;
}

void Arcade::useLevel(Level level, Phrase title) {
    use({std::move(level), std::move(title)});
}

void Arcade::use(Programme programme) {
    endSetRun();
    m_programme = std::move(programme);
}

/// A run that is still going may yet pass a level, which must be told while it is known of which set.
void Arcade::endSetRun() {
    if (m_host.state().inSet)
        m_host.act(&Flow::stop);
    m_trial.reset();
}

bool Arcade::readOrExplain(const QString& consequence, const std::function<void()>& read) {
    const QScopedValueRollback reading(m_reading, true);
    return readingFiles(m_host.window(), consequence, read);
}

void Arcade::chooseOrExplain(const QString& path) {
    std::optional<Programme> read;
    if (!readOrExplain(isSetPath(path) ? tr("The set cannot be played.") : tr("The level cannot be played."),
                       [&] { read = Programme::read(path); }))
        return;
    use(std::move(read).value());
    m_preferences.change([&](Preferences& p) { p.levelPath = path; });
    showGame(scramble::info());
    if (isSetPath(path))
        start();
}

std::uint32_t Arcade::nextSeed() const {
    return m_fixedSeed.value_or(QRandomGenerator::global()->bounded(1'000'000'000));
}

/// Follows the scores of the chosen game and level.
Setup Arcade::prepare(int marker) {
    Setup setup{.seed = nextSeed()};
    if (m_game->usesLevel)
        setup = {.seed = setup.seed, .level = level(), .marker = marker, .ships = m_preferences.get().ships};
    m_scores.follow(*m_game, setup.level.get(), setup.level ? programme().levelTitle() : m_game->title);
    return setup;
}

void Arcade::showTitle() {
    m_host.act(&Flow::showTitle, *m_game, prepare(1));
}

void Arcade::showGame(const GameInfo& game) {
    m_game = &game;
    showTitle();
}

void Arcade::startSetAt(const QString& path, int index) {
    chooseOrExplain(path);
    if (levelPath() != path)
        return;
    SetRun run = programme().set()->resume();
    run.current = index;
    showSet(run, Exit::ToTitle);
}

void Arcade::showSet(SetRun run, Exit exit) {
    run.ships = m_preferences.get().ships;
    m_host.act(&Flow::showSet, *m_game, std::move(run), exit);
}

void Arcade::handle(const Chosen& choice) {
    // Keys and clicks wait while a file is read, but a controller does not.
    if (m_reading)
        return;
    choice.action();
    emit chosen();
}

void Arcade::start(std::optional<int> marker) {
    // Read anew, in the language of the moment.
    if (m_game->usesLevel && !marker && levelPath() == campaignPath())
        useLevelFile(campaignPath());
    const Setup setup = prepare(marker.value_or(1));
    if (setup.level && programme().set() && !marker) {
        endSetRun();
        showSet(programme().set()->resume(), Exit::ToTitle);
    } else {
        m_host.act(&Flow::play, *m_game, setup, Exit::ToTitle);
    }
}

void Arcade::trySet(SetPlayer set, int firstLevel) {
    endSetRun();
    m_game = &scramble::info();
    m_scores.followNothing();
    m_trial.emplace(std::move(set));
    showSet(m_trial->set()->trial(firstLevel), Exit::ToEditor);
}

void Arcade::handle(SetLevelShown shown) {
    (m_trial ? *m_trial : programme()).turnTo(shown.index);
    if (!m_trial)
        prepare(1);
}

void Arcade::handle(const SetLevelPassed& pass) {
    changeProgress([&](const SetProgress& progress) { progress.pass(pass.index, pass.score, pass.medal); });
}

void Arcade::handle(SetRestarted) {
    changeProgress(&SetProgress::startAgain);
}

void Arcade::changeProgress(const std::function<void(const SetProgress&)>& change) {
    if (!m_trial)
        showingErrors(m_host.window(), tr("Your progress was not saved."),
                      [&] { change(programme().set()->progress()); });
}

std::optional<PlaceInPlay> Arcade::takePlace() {
    const FlowState& state = m_host.state();
    const bool isTrial = state.inSet && m_trial;
    const bool inGame = state.canPause() || state.scene == Scene::GameOver;
    if ((!inGame && state.scene != Scene::Card) || !state.game->usesLevel || (state.exit == Exit::ToEditor && !isTrial))
        return std::nullopt;
    const std::pair now{state.cuts, inGame ? m_host.session()->tick() : 0};
    if (std::exchange(m_lastPlace, now) == now)
        return std::nullopt;

    const Programme& played = isTrial ? *m_trial : programme();
    PlaceInPlay place{played.level(), played.levelPath(), played.encoding()};
    if (inGame) {
        const GameSession& session = *m_host.session();
        if (session.setup().level != place.level)
            place = {session.setup().level};
        const PointF ship = session.game().status().player;
        place.cell = Cell{std::clamp(static_cast<int>(ship.x) / cellWidth, 0, std::max(place.level->columns() - 1, 0)),
                          std::clamp(static_cast<int>(ship.y) / cellHeight, 0, playRows - 1)};
    }
    return place;
}

void Arcade::handle(const StartWanted& wanted) {
    const Setup& last = wanted.last;
    if (wanted.inSet) {
        m_host.act(&Flow::playInSet,
                   Setup{.seed = nextSeed(), .marker = last.marker, .ships = m_preferences.get().ships});
        return;
    }
    if (wanted.exit == Exit::ToEditor) {
        testFly(last);
        return;
    }
    // A replay that was taken over brought its own level.
    if (last.level && *last.level != *level())
        useLevel(*last.level, verbatim(last.level->settings.name));
    start(last.level ? std::optional(last.marker) : std::nullopt);
}

void Arcade::handle(const EditorWanted& wanted) {
    emit returnedToEditor(wanted.flight ? &*wanted.flight : nullptr);
}

void Arcade::handle(DemoWanted) {
    if (m_game->usesLevel && QApplication::activeModalWidget() == nullptr)
        m_host.act(&Flow::showDemo, *m_game, readReplayFile(programme().demoPath(m_demosShown++)));
}

void Arcade::showScores() {
    if (m_host.state().scene == Scene::None || !m_scores.isFollowing())
        showTitle();
    if (const std::optional<QString> path = m_scores.browse())
        watchOrExplain(*path);
}

void Arcade::watch(const Replay& replay, Exit exit) {
    m_game = findGame(replay.game);
    m_scores.followNothing();
    m_host.act(&Flow::watch, *m_game, replay, exit);
}

void Arcade::watchForEditor(const Replay& replay, int fromTick) {
    watch(replay, Exit::ToEditor);
    if (fromTick > 0)
        m_host.act(&Flow::seek, fromTick);
}

void Arcade::watchFile(const QString& path) {
    watch(readReplayFile(path), Exit::ToTitle);
}

void Arcade::watchOrExplain(const QString& path) {
    Replay replay;
    if (readOrExplain(tr("The replay cannot be shown."), [&] { replay = readReplayFile(path); }))
        watch(replay, Exit::ToTitle);
}

void Arcade::testFly(Setup setup) {
    m_game = &scramble::info();
    m_scores.followNothing();
    setup.seed = nextSeed();
    setup.ships = testFlightShips;
    m_host.act(&Flow::play, *m_game, setup, Exit::ToEditor);
}

} // namespace sortie
