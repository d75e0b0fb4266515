#pragma once

#include "game/core/replay.h"
#include "game/scramble/level/level.h"

#include <cstdint>

namespace sortie::test {

struct FlownStyle {
    int columns = 1000;
    int room = 0;          ///< Pixels of air around the flight. With 0, the rock comes as close as its shapes allow.
    int reserve = 1000;    ///< About how many ticks of fuel are left when a tank is hit. Below 0 the ship is falling.
    Waves waves;           ///< Those that the flight cannot be made to survive are taken out.
    bool wide = false;     ///< Then every cell of those rules is strewn about, and kept where the flight survives it.
    bool flagship = false; ///< In place of the base, in open air. Only if wide, with 300 columns or more.
};

/// One of a mix of styles, from roomy to as tight and as dry as can be flown.
FlownStyle mixedStyle(int columns, std::uint32_t seed, bool wide = false);

/// A level that is known to be clearable without asking the autopilot: a random flight is carved out of solid rock,
/// with false branches, and tanks and a base are put where its shots and bombs happen to go.
/// The replay holds the level, which has one marker, and has cleared it in the real game.
Replay flownLevel(FlownStyle style, std::uint32_t seed);

} // namespace sortie::test
