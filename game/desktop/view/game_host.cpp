#include "game/desktop/view/game_host.h"

#include "game/desktop/text/translation.h"

#include <QApplication>
#include <QVBoxLayout>

namespace sortie {
namespace {

Pacer::Time timeNow() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

} // namespace

GameHost::GameHost() {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&m_view, 1);
    layout->addWidget(&m_replayBar);
    m_replayBar.hide();
    setFocusProxy(&m_view);
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);

    connect(&m_timer, &QTimer::timeout, this, &GameHost::wake);
    connect(&m_view, &GameView::flowTouched, this, &GameHost::follow);
    connect(&m_replayBar, &ReplayBar::pauseRequested, this, &GameHost::setPaused);
    connect(&m_replayBar, &ReplayBar::speedRequested, this, [this](int speed) { act(&Flow::setReplaySpeed, speed); });
    connect(&m_replayBar, &ReplayBar::seekRequested, this, [this](int tick) { act(&Flow::seek, tick); });
    connect(&m_replayBar, &ReplayBar::takeOverRequested, this, [this] { act(&Flow::takeOver); });
    connect(&m_replayBar, &ReplayBar::closeRequested, this, [this] { act(&Flow::leave); });
    keepTranslated(this, [this] { setOptions(m_options); });
}

void GameHost::setOptions(const HostOptions& options) {
    m_options = options;
    KeyNames names;
    for (const Command command : allCommands)
        for (const QString& name : options.keys.keyNames(command))
            names.byCommand[static_cast<int>(command)].push_back(name.toStdString());
    act(&Flow::setOptions, FlowOptions{names, options.speedPercent, options.reducedEffects});
    m_sound.setVolume(options.muted ? 0 : options.volume, options.musicVolume);
    if (m_state.isLive())
        m_sound.prepare(*m_state.game);
    else
        m_sound.finish();
    m_view.setKeys(options.keys);
    m_view.gameScreen().setButtonsWanted(options.screenButtons);
    m_view.updateAll();
}

void GameHost::setScoreBoard(ScoreBoard board) {
    m_flow.setScoreBoard(std::move(board));
    m_view.updateAll();
}

void GameHost::suspend() {
    act(&Flow::suspend);
    m_sound.cut();
}

void GameHost::playTestSound(const GameInfo& game) {
    constexpr int testMs = 4000;
    m_sound.play(game, 0b101);
    m_testTune = game.theme;
    followMusic();
    m_sound.finish();
    QTimer::singleShot(testMs, this, [this] {
        m_testTune = nullptr;
        followMusic();
    });
}

/// The title's music does not play on behind other windows, unless they are this one's dialogs.
bool GameHost::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::WindowDeactivate) {
        m_inBackground = event->type() == QEvent::WindowDeactivate && QApplication::activeModalWidget() == nullptr;
        followMusic();
    }
    return QWidget::event(event);
}

void GameHost::followMusic() {
    Cue cue = m_flow.music();
    if (m_testTune != nullptr && !m_state.isLive())
        cue = {m_testTune};
    cue.tempoPercent = m_inBackground && !m_state.isLive() ? 0 : cue.tempoPercent;
    if (std::exchange(m_cue, cue) == cue)
        return;
    m_sound.cue(cue);
    if (!m_state.canPause() || m_state.paused)
        m_sound.finish();
}

/// A repeating timer cannot give 60 a second in whole milliseconds, so this one is set anew for each deadline.
void GameHost::wake() {
    const int ticks = m_pacer.takeDueTicks(timeNow());
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::max(m_pacer.nextFrame() - timeNow(), {})));
    if (ticks > 0)
        advance(ticks);
}

void GameHost::advance(int ticks) {
    if (const Sounds sounds = m_flow.advance(ticks))
        m_sound.play(*m_state.game, sounds, m_flow.pansOf(sounds));
    if (m_state.scene != Scene::GameOver)
        m_view.updateGame();
    follow();
}

void GameHost::follow() {
    m_replayBar.follow(m_flow.playback());
    if (const FlowState before = std::exchange(m_state, m_flow.state()); m_state != before) {
        if (m_state.speedPercent == 0) {
            m_timer.stop();
        } else if (m_state.speedPercent != before.speedPercent || m_state.cuts != before.cuts) {
            m_pacer = Pacer(timeNow(), m_state.speedPercent);
            m_timer.start(0);
        }
        if (m_state.cuts != before.cuts)
            m_sound.cut();
        if (m_state.canPause() && !m_state.paused)
            m_sound.prepare(*m_state.game);
        else
            m_sound.finish();
        m_view.updateAll();
        const bool tookOver = before.scene == Scene::Replay && m_state.scene == Scene::Play;
        if (m_state.scene != Scene::None && (m_state.cuts != before.cuts || tookOver))
            m_view.setFocus();
        emit changed(m_state);
    }
    followMusic();
    for (const FlowNotice& notice : m_flow.takeNotices())
        emit told(notice);
}

} // namespace sortie
