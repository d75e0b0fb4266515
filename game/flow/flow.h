#pragma once

#include "game/flow/flow_news.h"
#include "game/flow/game_session.h"
#include "game/flow/host_screens.h"
#include "game/flow/input_collector.h"
#include "game/flow/mixer.h"
#include "game/flow/screen_menu.h"
#include "game/flow/set_run.h"

#include <utility>

namespace sortie {

struct FlowOptions {
    KeyNames keys;
    int speedPercent = 100;
    bool reducedEffects = false;
    std::vector<ScreenMenu::Entry> ownEntries; ///< For the pause and end menus. They come back as Chosen.
};

/// A key or button going down.
struct Keystroke {
    std::optional<Command> command; ///< Empty if it is bound to nothing.
    int letter = 0;                 ///< A capital, if it has one.
    bool isModifier = false;
    std::string text; ///< What it types, in UTF-8. Backspace types "\b".
};

/// Runs any game: its title, demo, play, pause, end and replays, and sets of its levels. It has no clock and calls
/// nobody: after each change, its owner follows `state` and acts on `takeNotices`.
class Flow {
public:
    void setOptions(FlowOptions options);
    void setScoreBoard(ScoreBoard board) { m_board = std::move(board); }

    void showTitle(const GameInfo& game, const Setup& setup);
    /// Plays a replay silently in place of the title, until a key is pressed.
    void showDemo(const GameInfo& game, Replay replay);
    void play(const GameInfo& game, const Setup& setup, Exit exit);
    void watch(const GameInfo& game, Replay replay, Exit exit);
    /// Opens on the card of the set's current level. It lasts until `stop`, or until something else is shown.
    void showSet(const GameInfo& game, SetRun set, Exit exit);
    /// Plays the set's current level, in place of the setup's.
    void playInSet(Setup setup);
    void stop();
    /// A player's run waits, paused, and anything else stops.
    void suspend();
    void setPaused(bool paused);
    /// Holds the end menu for a moment, and then tells NameWanted.
    void askNameSoon();

    /// Over a title, a pause or an end. It takes all input, until it is closed or the scene is cut.
    void showPage(Page page);
    void closePage() { m_page.reset(); }
    const PageView* page() const { return m_page ? &*m_page : nullptr; }

    // These three are for a replay.
    void seek(int tick);
    void setReplaySpeed(int percent);
    void takeOver();

    /// What is held, for play. `press` and `point` are for all the rest.
    InputCollector& input() { return m_input; }
    void press(const Keystroke& key);
    /// In the game's units.
    void point(PointF place, bool pressed);
    void controllerChanged(Command command, bool held);
    void leave();

    Sounds step(Input input);
    /// A frame's ticks, on what `input` has collected. The rest are dropped once the state changes.
    Sounds advance(int ticks);

    /// The music for the present scene.
    Cue music() const;
    /// Where the sounds of the last tick come from.
    Pans pansOf(Sounds sounds) const;

    void draw(Picture& picture) const;
    /// What stands left and right of the game, given how wide each margin is in the game's units.
    void drawMargins(Picture& picture, double margin) const;
    /// In a view that is too narrow for its small print.
    void drawAboveAndBelow(Picture& picture) const;
    /// The view is too narrow to read the whole of a wide picture.
    void setCramped(bool cramped);
    /// How much of the picture's middle must be seen to use what is up, in the game's units.
    double widthOfMenu() const;
    FlowState state() const;
    std::optional<Playback> playback() const;
    std::vector<FlowNotice> takeNotices() { return std::exchange(m_notices, {}); }
    /// The game that is running, or the last one; never a demo. Null before the first.
    const GameSession* session() const { return m_session.get(); }

private:
    /// The last shots of a game must not pick from its end menu.
    static constexpr int quietTicksBeforeFireChooses = ticksPerSecond * 8 / 10;

    struct Title {
        int ticks;
    };
    struct Demo {
        std::unique_ptr<GameSession> session;
    };
    struct Playing {
        bool counts; ///< Toward the top ten.
        bool slowed = false;
        std::optional<ScreenMenu> pauseMenu;
        bool waits = false;  ///< A test flight does, for the first key.
        bool forSet = false; ///< A clear passes the set's current level.
        int clearedTicks = 0;
    };
    struct Watching {
        int speedPercent;
        bool paused = false;
        std::optional<int> seekTarget;
        /// If it was asked for by an end menu: that menu and its game, which leaving goes back to.
        std::optional<ScreenMenu> endMenu;
        std::unique_ptr<GameSession> ended;
    };
    struct Over {
        ScreenMenu menu;
        int quietTicks = quietTicksBeforeFireChooses;
        int ticksToName = 0;
    };
    struct Card {
        ScreenMenu menu;
        std::unique_ptr<Game> backdrop;
        int ticks = 0;
    };
    struct InSet {
        SetRun run;
        const GameInfo* game;
        bool justPassed = false; ///< By the last run on the current level.
    };

    template <typename Kind>
    Kind* in() {
        return std::get_if<Kind>(&m_scene);
    }
    template <typename Kind>
    const Kind* in() const {
        return std::get_if<Kind>(&m_scene);
    }

    /// Ends the scene, but not the set that it is part of.
    void cut();
    void openReplay(const GameInfo& game, Replay replay);
    void endRun();
    Sounds stepPlay(Playing& playing, Input input);
    Sounds stepReplay(Watching& watching);
    void wantStart(std::optional<int> stage = {});

    void tellChoice(Page::Action action);
    void pressInMenu(ScreenMenu& menu, Command command);
    ScreenMenu makePauseMenu();
    ScreenMenu makeEndMenu();
    ScreenMenu::Entry leaveEntry();
    void addOwnEntries(std::vector<ScreenMenu::Entry>& entries);
    const ScreenMenu* menu() const;
    ScreenMenu* menu() { return const_cast<ScreenMenu*>(std::as_const(*this).menu()); }
    std::optional<Phrase> caption() const;

    // flow_sets.cpp
    void showCard(int index);
    void turnCardTo(int index);
    ScreenMenu makeCardMenu();
    bool hasPassed(Playing& playing) const;
    void notePass();
    void returnToSet();

    std::variant<std::monostate, Title, Demo, Playing, Watching, Over, Card> m_scene; ///< In the order of Scene.
    std::optional<InSet> m_set;
    std::optional<PageView> m_page;
    int m_pageChanges = 0;
    FlowOptions m_options;
    ScoreBoard m_board;
    InputCollector m_input;
    const GameInfo* m_game = nullptr;
    std::unique_ptr<GameSession> m_session;
    Exit m_exit = Exit::ToTitle;
    int m_cuts = 0;
    std::vector<FlowNotice> m_notices;
};

} // namespace sortie
