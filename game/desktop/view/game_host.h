#pragma once

#include "game/desktop/audio/sound_player.h"
#include "game/desktop/view/game_view.h"
#include "game/desktop/view/host_screens.h"
#include "game/desktop/view/screen_menu.h"
#include "game/desktop/view/tick_clock.h"
#include "game/flow/game_session.h"

#include <QDeadlineTimer>
#include <QWidget>

namespace sortie {

class ReplayBar;

struct HostOptions {
    KeyBindings keys;
    int volume = 50;
    bool muted = false;
    int speedPercent = 100;
    bool reducedEffects = false;
    bool screenButtons = false;
};

/// Runs any game: its title, play, pause, game over and replays, with the clock, the input and the sound.
class GameHost : public QWidget {
    Q_OBJECT

public:
    enum class Scene { None, Title, Demo, Play, Replay, GameOver };
    /// Where leaving the game leads.
    enum class Exit { ToTitle, ToEditor };

    explicit GameHost(QWidget* parent = nullptr);
    ~GameHost() override;

    void setOptions(const HostOptions& options);
    void setScoreBoard(ScoreBoard board);

    void showTitle(const GameInfo& game);
    /// Plays a replay silently in place of the title, until a key is pressed.
    void showDemo(Replay replay);
    void play(const GameInfo& game, const Setup& setup, Exit exit);
    void watch(const GameInfo& game, Replay replay, Exit exit);
    /// Leaves no timer running, no sound playing and no key held.
    void stop();
    /// As `stop`, but the game stays, paused.
    void suspend();
    void setPaused(bool paused);
    /// For that long nothing can be chosen from the menu, nor can it be left.
    void holdMenu(int ms) { m_menuHeld.setRemainingTime(ms); }
    void playTestSound(const GameInfo& game);
    void controllerChanged(Command command, bool held);
    /// Runs that many ticks now. The clock calls this.
    void advance(int ticks);

    Scene scene() const { return m_scene; }
    Exit exit() const { return m_exit; }
    bool isPaused() const { return m_paused; }
    bool isTicking() const { return m_clock.isRunning(); }
    /// The game that is running, or the last one; never a demo. Null before the first.
    const GameSession* session() const { return m_session.get(); }
    /// Whether the session was played by hand from its first tick, and the slowest speed that it ran at.
    bool playedFromStart() const { return m_playedFromStart; }
    int slowestSpeed() const { return m_slowestSpeed; }
    GameView& view() { return *m_view; }

signals:
    /// From the title, or to play again.
    void startRequested();
    void leaveRequested();
    void titleIdle();
    void gameOver();
    void sceneChanged();

private:
    static constexpr int quietMsBeforeFireChooses = 800;

    void begin(const GameInfo& game, Exit exit);
    void enter(Scene scene, bool paused = false);
    void advanceOnce();
    void advanceSeek();
    void seek(int tick);
    void takeOver();
    void handleKey(int key, std::optional<Command> command);
    void handleMenuKey(Command command);
    void handlePointer(PointF place, bool pressed);
    ScreenMenu makeMenu();
    void draw(Picture& picture) const;

    HostOptions m_options;
    ScoreBoard m_board;
    InputCollector m_input;
    TickClock m_clock;
    SoundPlayer m_sound;
    GameView* m_view;
    ReplayBar* m_replayBar;
    const GameInfo* m_game = nullptr;
    std::unique_ptr<GameSession> m_session;
    std::unique_ptr<GameSession> m_demo;
    ScreenMenu m_menu;
    QDeadlineTimer m_fireChooses; ///< The last shots of a game must not pick from its game-over menu.
    QDeadlineTimer m_menuHeld;
    std::optional<int> m_seekTarget;
    Scene m_scene = Scene::None;
    Exit m_exit = Exit::ToTitle;
    bool m_paused = false;
    bool m_playedFromStart = false;
    int m_slowestSpeed = 100;
    int m_titleTicks = 0;
};

} // namespace sortie
