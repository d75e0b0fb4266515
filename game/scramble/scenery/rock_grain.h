#pragma once

#include "game/scramble/scenery/looks.h"

namespace sortie::scramble {

/// Marks the rock's colour at a point of a cell with its look's pattern, which meets itself at the cell's sides.
/// `sharpness` is in device pixels for each world pixel.
Colour withGrain(Colour rock, const LookPalette& palette, float x, float y, float sharpness);

/// Whether the rock is made by hand, and so has a straight edge.
constexpr bool isBuilt(Grain grain) {
    return grain == Grain::Bricks || grain == Grain::Blocks || grain == Grain::Plates;
}

} // namespace sortie::scramble
