#pragma once

#include "game/core/picture.h"
#include "game/scramble/level/level.h"

namespace sortie {

/// What runs through a look's rock.
enum class Grain : std::uint8_t { Pebbles, Crystals, Veins, Bricks, Streaks, Strata, Blocks, Plates };

struct LookPalette {
    Colour skyTop;
    Colour skyBottom;
    Colour rim;   ///< The lit edge of the rock.
    Colour crust; ///< The band under it.
    Colour soil;
    Colour rock;
    Colour wall;
    Colour window;
    Grain grain;
};

const LookPalette& paletteOf(Look look);
Phrase nameOf(Look look);

} // namespace sortie
