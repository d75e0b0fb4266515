#pragma once

#include "game/core/picture.h"

namespace sortie {

struct StagePalette {
    Colour skyTop;
    Colour skyBottom;
    Colour rim;   ///< The lit edge of the rock.
    Colour crust; ///< The band under it.
    Colour soil;
    Colour rock;
    Colour wall;
    Colour window;
};

/// Stages count from 1.
const StagePalette& paletteOf(int stage);

} // namespace sortie
