#include "game/desktop/view/game_host.h"

#include "game/desktop/view/replay_bar.h"

#include <QVBoxLayout>

#include <algorithm>

namespace sortie {
namespace {

constexpr int idleTicks = 12 * ticksPerSecond;
constexpr int hintTicks = 3 * ticksPerSecond;
constexpr int barTicks = ticksPerSecond / 4;
constexpr int seekTicksPerFrame = 20'000;

} // namespace

GameHost::GameHost(QWidget* parent)
    : QWidget(parent), m_view(new GameView(m_input, {[this](Picture& picture) { draw(picture); },
                                                     [this](Picture& picture, double margin) {
                                                         drawMargins(picture, *m_game, margin, m_options.keys, m_board);
                                                     }})),
      m_replayBar(new ReplayBar) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_replayBar);
    m_replayBar->hide();
    setFocusProxy(m_view);

    connect(&m_clock, &TickClock::due, this, &GameHost::advance);
    connect(m_view, &GameView::keyPressed, this, &GameHost::handleKey);
    connect(m_view, &GameView::pointedAt, this, &GameHost::handlePointer);
    connect(m_view, &GameView::focusLost, this, [this](Qt::FocusReason reason) {
        if (m_scene == Scene::Play || reason == Qt::ActiveWindowFocusReason)
            setPaused(true);
    });
    connect(m_replayBar, &ReplayBar::pauseToggled, this, [this] { setPaused(!m_paused); });
    connect(m_replayBar, &ReplayBar::speedChanged, this, [this] { enter(m_scene, m_paused); });
    connect(m_replayBar, &ReplayBar::seekRequested, this, &GameHost::seek);
    connect(m_replayBar, &ReplayBar::takeOverRequested, this, &GameHost::takeOver);
    connect(m_replayBar, &ReplayBar::closeRequested, this, &GameHost::leaveRequested);
}

GameHost::~GameHost() {
    // The view reports its loss of focus to the input and to this host, so it goes while they are whole.
    m_view->disconnect(this);
    delete m_view;
}

void GameHost::setOptions(const HostOptions& options) {
    m_options = options;
    m_sound.setVolume(options.muted ? 0 : options.volume);
    m_view->setKeys(options.keys);
    m_view->setButtonsWanted(options.screenButtons);
    if (m_scene == Scene::Play && !m_paused)
        enter(m_scene);
}

void GameHost::setScoreBoard(ScoreBoard board) {
    m_board = std::move(board);
    m_view->viewport()->update();
}

void GameHost::showTitle(const GameInfo& game) {
    begin(game, Exit::ToTitle);
    enter(Scene::Title);
}

void GameHost::showDemo(Replay replay) {
    m_demo = std::make_unique<GameSession>(*m_game, std::move(replay));
    enter(Scene::Demo);
}

void GameHost::play(const GameInfo& game, const Setup& setup, Exit exit) {
    begin(game, exit);
    m_session = std::make_unique<GameSession>(game, setup);
    m_playedFromStart = true;
    m_slowestSpeed = 100;
    enter(Scene::Play);
}

void GameHost::watch(const GameInfo& game, Replay replay, Exit exit) {
    begin(game, exit);
    m_session = std::make_unique<GameSession>(game, std::move(replay));
    m_playedFromStart = false;
    m_replayBar->begin(m_session->length());
    enter(Scene::Replay);
}

void GameHost::stop() {
    m_input.releaseAll();
    m_sound.stop();
    m_seekTarget.reset();
    m_demo.reset();
    enter(Scene::None);
}

void GameHost::suspend() {
    setPaused(true);
    m_input.releaseAll();
    m_sound.stop();
}

void GameHost::begin(const GameInfo& game, Exit exit) {
    stop();
    m_game = &game;
    m_exit = exit;
    m_titleTicks = 0;
    m_menuHeld = {};
    m_fireChooses = {};
    m_view->setGame(game);
    m_view->setFocus();
}

void GameHost::setPaused(bool paused) {
    if (paused == m_paused || (m_scene != Scene::Play && m_scene != Scene::Replay))
        return;
    m_input.dropPending();
    if (!paused && m_scene == Scene::Replay && m_session->tick() == m_session->length())
        m_seekTarget = 0;
    enter(m_scene, paused);
}

void GameHost::playTestSound(const GameInfo& game) {
    m_sound.play(game, 0b101);
    m_sound.finish();
}

/// Brings the clock, the sound and the widgets into line with a scene.
void GameHost::enter(Scene scene, bool paused) {
    m_scene = scene;
    m_paused = paused;
    const bool running = !paused && (scene == Scene::Play || scene == Scene::Replay);
    if (running && scene == Scene::Play)
        m_slowestSpeed = std::min(m_slowestSpeed, m_options.speedPercent);
    if (running)
        m_clock.run(scene == Scene::Play ? m_options.speedPercent : m_replayBar->speedPercent());
    else if (scene == Scene::Title || scene == Scene::Demo || m_seekTarget)
        m_clock.run(100);
    else
        m_clock.stop();
    if (running)
        m_sound.prepare(*m_game);
    else
        m_sound.finish();

    m_menu = makeMenu();
    m_replayBar->setVisible(scene == Scene::Replay);
    m_replayBar->showPaused(paused);
    if (scene == Scene::Replay && !m_seekTarget)
        m_replayBar->showPosition(m_session->tick());
    m_view->setPlaying(running && scene == Scene::Play);
    emit sceneChanged();
}

void GameHost::advance(int ticks) {
    const int ticksRun = m_seekTarget ? barTicks : ticks;
    if (m_seekTarget) {
        advanceSeek();
    } else {
        for (const Scene scene = m_scene; ticks > 0 && m_scene == scene && !m_paused; --ticks)
            advanceOnce();
    }
    // Redrawing the bar for every tick would cost a tenth as much as the game.
    if (m_scene == Scene::Replay && m_session->tick() % barTicks < ticksRun)
        m_replayBar->showPosition(m_session->tick());
    if (m_scene != Scene::None)
        m_view->updateGame();
}

void GameHost::advanceOnce() {
    switch (m_scene) {
    case Scene::Title:
        if (++m_titleTicks % idleTicks == 0)
            emit titleIdle();
        break;
    case Scene::Demo:
        if (m_demo->tick() < m_demo->length())
            m_demo->replayTick();
        else
            enter(Scene::Title);
        break;
    case Scene::Play:
        m_sound.play(*m_game, m_session->play(m_input.take()));
        if (m_session->game().status().over) {
            m_fireChooses.setRemainingTime(quietMsBeforeFireChooses);
            enter(Scene::GameOver);
            emit gameOver();
        }
        break;
    case Scene::Replay:
        if (m_session->tick() < m_session->length())
            m_sound.play(*m_game, m_session->replayTick());
        else
            setPaused(true);
        break;
    default:
        break;
    }
}

void GameHost::seek(int tick) {
    m_seekTarget = tick;
    enter(m_scene, m_paused);
}

void GameHost::advanceSeek() {
    m_session->seekToward(*m_seekTarget, seekTicksPerFrame);
    if (m_session->tick() == *m_seekTarget) {
        m_seekTarget.reset();
        enter(m_scene, m_paused);
    }
}

void GameHost::takeOver() {
    m_seekTarget.reset();
    m_session->takeOver();
    m_view->setFocus();
    enter(Scene::Play);
}

void GameHost::draw(Picture& picture) const {
    picture.reducedEffects = m_options.reducedEffects;
    picture.bestScore = m_board.lines.empty() ? 0 : m_board.lines.front().score;
    if (m_scene == Scene::Title || m_scene == Scene::None) {
        m_game->drawTitle(picture, m_titleTicks);
        drawStartPrompt(picture, *m_game, m_options.keys, m_titleTicks);
        return;
    }
    (m_scene == Scene::Demo ? m_demo : m_session)->game().draw(picture);
    if (m_scene == Scene::Demo)
        drawCaption(picture, *m_game, phrase("Host", "Autopilot. Press any key."));
    else if (m_scene == Scene::Replay && m_session->resultDiffers())
        drawCaption(picture, *m_game, phrase("Host", "This replay no longer gives its recorded result."));
    else if (m_scene == Scene::Replay && (m_paused || m_session->tick() < hintTicks))
        drawCaption(picture, *m_game, phrase("Host", "Replay. Any key takes over."));
    else if (m_exit == Exit::ToEditor && m_session->tick() < hintTicks)
        drawCaption(picture, *m_game,
                    phrase("Host", "%1 returns to the editor.")
                        .arg(m_options.keys.keyNames(Command::Back).value(0).toStdString()));
    if (m_menu.isOpen()) {
        picture.add(Fill{{0, 0, 1.0 * m_game->width, 1.0 * m_game->height},
                         m_scene == Scene::GameOver ? m_game->gameOverColour : 0xb0060814});
        m_menu.draw(picture);
    }
}

} // namespace sortie
