#pragma once

#include "game/desktop/audio/sound_player.h"
#include "game/desktop/view/game_view.h"
#include "game/desktop/view/replay_bar.h"
#include "game/flow/pacer.h"

#include <QTimer>

#include <functional>

namespace sortie {

struct HostOptions {
    KeyBindings keys;
    int volume = 50;
    int musicVolume = 50; ///< As a share of the volume.
    bool muted = false;
    int speedPercent = 100;
    bool reducedEffects = false;
    bool screenButtons = false;
};

/// Gives a Flow a view, a replay bar, a clock and sound, and passes on what it tells.
class GameHost : public QWidget {
    Q_OBJECT

public:
    GameHost();

    /// Calls a method of the flow, and follows what comes of it.
    template <typename Method, typename... Arguments>
    void act(Method method, Arguments&&... arguments) {
        std::invoke(method, m_flow, std::forward<Arguments>(arguments)...);
        follow();
    }
    void setPaused(bool paused) { act(&Flow::setPaused, paused); }
    void setOptions(const HostOptions& options);
    void setScoreBoard(ScoreBoard board);
    void suspend();
    void playTestSound(const GameInfo& game);
    /// Runs that many ticks now. The clock calls this.
    void advance(int ticks);

    const FlowState& state() const { return m_state; }
    bool isPaused() const { return m_state.paused; }
    bool isTicking() const { return m_timer.isActive(); }
    const PageView* page() const { return m_flow.page(); }
    const GameSession* session() const { return m_flow.session(); }
    GameView& view() { return m_view; }

signals:
    void changed(sortie::FlowState state);
    void told(const sortie::FlowNotice& notice);

protected:
    bool event(QEvent* event) override;

private:
    void follow();
    void followMusic();
    void wake();

    Flow m_flow;
    FlowState m_state;
    Cue m_cue;
    const Tune* m_testTune = nullptr;
    bool m_inBackground = false;
    HostOptions m_options;
    Pacer m_pacer;
    QTimer m_timer;
    SoundPlayer m_sound;
    GameView m_view{m_flow};
    ReplayBar m_replayBar;
};

} // namespace sortie
