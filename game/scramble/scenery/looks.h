#pragma once

#include "game/core/picture.h"
#include "game/scramble/level/level.h"

namespace sortie {

struct LookPalette {
    Colour skyTop;
    Colour skyBottom;
    Colour rim;   ///< The lit edge of the rock.
    Colour crust; ///< The band under it.
    Colour soil;
    Colour rock;
    Colour wall;
    Colour window;
};

const LookPalette& paletteOf(Look look);
Phrase nameOf(Look look);

} // namespace sortie
