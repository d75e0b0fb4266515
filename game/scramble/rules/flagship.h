#pragma once

#include "game/scramble/rules/actor.h"

#include <span>

namespace sortie::scramble {

inline constexpr int alarmTicks = 150;
inline constexpr int openingTicks = 140; ///< Into an act, the hull is at its station and the weak points open.
inline constexpr int sinkingTicks = 230;
/// A flagship needs about this many columns right of its cell, with open air, for most players to win.
inline constexpr int flagshipColumns = 160;
inline constexpr int flagshipRows = 5; ///< From its keel to the top of its tower, with some air.

/// The flagship's three phases are named for the weak points that are open in them.
enum class Act : std::uint8_t { None, Alarm, Pods, Vents, Core };

/// The fight with a flagship. There is one at a time; its hull and its parts are actors with the same home.
struct Fight {
    Act act = Act::None;
    Act reached = Act::Pods; ///< Being sent back does not mend the ship at `home`.
    Cell home{-1, -1};
    Point at;         ///< The hull's corner.
    int actTicks = 0; ///< Since the act began.

    bool isOn() const { return act != Act::None; }
};

/// What is left of a flagship's weak points, from 1 down to 0.
double healthOf(std::span<const Actor> actors);

} // namespace sortie::scramble
