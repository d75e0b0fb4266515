#include "app/window/arcade.h"

#include "app/dialogs/show_errors.h"
#include "editor/storage/file_dialog.h"
#include "game/catalog.h"
#include "game/files/built_in_levels.h"
#include "game/files/level_file.h"
#include "game/files/replay_file.h"
#include "game/scramble/rules/scramble.h"

#include "game/scramble/scenery/screen.h"

#include <QApplication>
#include <QRandomGenerator>

namespace sortie {
namespace {

constexpr int testFlightShips = 99;

const BuiltInLevel* builtInAt(const QString& path) {
    const auto found = std::ranges::find(builtInLevels(), path, &BuiltInLevel::path);
    return found == builtInLevels().end() ? nullptr : &*found;
}

} // namespace

Arcade::Arcade(GameHost& host, PreferenceStore& preferences)
    : m_host(host), m_preferences(preferences), m_scores(host, preferences), m_game(allGames().front()) {
    connect(&host, &GameHost::told, this,
            [this](const FlowNotice& notice) { std::visit([this](const auto& each) { handle(each); }, notice); });
}

const std::shared_ptr<const Level>& Arcade::level() {
    if (!m_level) {
        try {
            const QString chosen = m_preferences.get().levelPath;
            useLevelFile(chosen.isEmpty() ? mainCourse().path : chosen);
        } catch (const FileError&) {
            // The level that was chosen last time has gone.
            useLevelFile(mainCourse().path);
        }
    }
    return m_level;
}

QString Arcade::levelPath() {
    level();
    return m_levelPath;
}

std::vector<int> Arcade::markers() {
    std::vector<int> numbers;
    if (m_game->usesLevel)
        for (const Stage& stage : scramble::Course(level()).stages)
            numbers.push_back(stage.number);
    return numbers;
}

std::vector<Phrase> Arcade::useLevelFile(const QString& path, const QString& encoding) {
    LevelFile file = readLevelFile(path, encoding);
    Level& level = file.level;
    const BuiltInLevel* builtIn = builtInAt(path);
    const std::string name =
        level.settings.name.empty() ? QFileInfo(path).fileName().toStdString() : level.settings.name;
    useLevel(std::move(level), builtIn != nullptr ? builtIn->title : verbatim(name));
    m_levelPath = path;
    return std::move(file.notes);
}

void Arcade::useLevel(Level level, Phrase title) {
    m_level = std::make_shared<const Level>(std::move(level));
    m_levelTitle = std::move(title);
    m_levelPath.clear();
}

std::uint32_t Arcade::nextSeed() const {
    return m_fixedSeed.value_or(QRandomGenerator::global()->bounded(1'000'000'000));
}

/// Follows the scores of the chosen game and level.
Setup Arcade::prepare(int marker) {
    Setup setup{.seed = nextSeed()};
    if (m_game->usesLevel)
        setup = {.seed = setup.seed, .level = level(), .marker = marker, .ships = m_preferences.get().ships};
    m_scores.follow(*m_game, setup.level.get(), setup.level ? m_levelTitle : m_game->title);
    return setup;
}

void Arcade::showTitle() {
    m_host.act(&Flow::showTitle, *m_game, prepare(1));
}

void Arcade::showGame(const GameInfo& game) {
    m_game = &game;
    showTitle();
}

void Arcade::start(int marker) {
    m_host.act(&Flow::play, *m_game, prepare(marker), Exit::ToTitle);
}

void Arcade::handle(const StartWanted& wanted) {
    const Setup& last = wanted.last;
    if (wanted.exit == Exit::ToEditor) {
        testFly(last);
        return;
    }
    // A replay that was taken over brought its own level.
    if (last.level && (!m_level || *last.level != *m_level))
        useLevel(*last.level, verbatim(last.level->settings.name));
    start(last.marker);
}

void Arcade::handle(const EditorWanted& wanted) {
    emit returnedToEditor(wanted.flight ? &*wanted.flight : nullptr);
}

void Arcade::handle(DemoWanted) {
    const BuiltInLevel* builtIn = builtInAt(m_levelPath);
    if (m_game->usesLevel && QApplication::activeModalWidget() == nullptr)
        m_host.act(&Flow::showDemo, *m_game,
                   readReplayFile((builtIn != nullptr ? *builtIn : mainCourse()).solutionPath));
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
    showingErrors(m_host.window(), tr("The replay cannot be shown."), [&] { watchFile(path); });
}

void Arcade::testFly(Setup setup) {
    m_game = &scramble::info();
    m_scores.followNothing();
    setup.seed = nextSeed();
    setup.ships = testFlightShips;
    m_host.act(&Flow::play, *m_game, setup, Exit::ToEditor);
}

void Arcade::askToOpenReplay() {
    QFileDialog dialog(m_host.window(), tr("Open a replay"), {}, tr("Replays (*.json)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    if (const QString path = askForFile(dialog); !path.isEmpty())
        watchOrExplain(path);
}

void Arcade::askToSaveReplay() {
    m_host.setPaused(true);
    const Replay replay = m_host.session()->recording();
    QFileDialog dialog(m_host.window(), tr("Save the replay"), {}, tr("Replays (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    dialog.selectFile(QString::fromStdString(replay.game) + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmm") +
                      ".json");
    if (const QString path = askForFile(dialog); !path.isEmpty())
        showingErrors(m_host.window(), tr("The replay was not saved."), [&] { writeReplayFile(path, replay); });
}

} // namespace sortie
