#pragma once

#include "game/core/replay.h"
#include "game/flow/page.h"

#include <variant>

/// What a Flow tells its owner.
namespace sortie {

enum class Scene { None, Title, Demo, Play, Replay, GameOver, Card };
/// Where leaving a game leads.
enum class Exit { ToTitle, ToEditor };

/// All that a front end has to keep in line with. Between ticks, the picture changes only when this does.
struct FlowState {
    Scene scene = Scene::None;
    Exit exit = Exit::ToTitle;
    const GameInfo* game = nullptr; ///< As it is shown: the variant for its level.
    int cuts = 0;                   ///< Goes up when one thing is dropped for another, and its sounds with it.
    bool paused = false;
    int speedPercent = 0; ///< Of the ticks that it wants; at 0 the clock may sleep.
    int menuEntry = 0;
    bool inSet = false;
    int pageChanges = 0; ///< Unless 0, a page is up.

    bool canPause() const { return scene == Scene::Play || scene == Scene::Replay; }
    bool isLive() const { return scene == Scene::Play && !paused; }
    bool operator==(const FlowState&) const = default;
};

/// Where a replay stands.
struct Playback {
    int tick = 0;
    int length = 0;
    bool paused = false;
    int speedPercent = 100;
    bool operator==(const Playback&) const = default;
};

struct StartWanted {
    Setup last; ///< Of the game to play again; the default from a title.
    Exit exit;
    bool inSet = false; ///< Then `playInSet` is the answer.
};
struct TitleWanted {};
struct DemoWanted {};
struct MenuWanted {};    ///< From a title.
struct OptionsWanted {}; ///< From a paused game.
/// From a page.
struct Chosen {
    Page::Action action;
};
struct NameWanted {};
struct EditorWanted {
    std::optional<Replay> flight; ///< Unless it was only watched.
};
/// A run that was played by hand from its start. Some games never end, so it counts however it stops.
struct RunEnded {
    Replay replay;
    int score;
    bool assisted;
    bool goesOn = false; ///< It passed a level of a set.
};
/// A card is up, for this level of the set.
struct SetLevelShown {
    int index;
};
struct SetLevelPassed {
    int index;
    int score;
    int medal;
};
struct SetRestarted {};
using FlowNotice = std::variant<StartWanted, TitleWanted, DemoWanted, MenuWanted, NameWanted, EditorWanted, RunEnded,
                                SetLevelShown, SetLevelPassed, SetRestarted, OptionsWanted, Chosen>;

} // namespace sortie
