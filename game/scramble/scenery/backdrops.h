#pragma once

#include "game/core/picture.h"
#include "game/scramble/level/level.h"

namespace sortie::scramble {

/// Every look has two ridges that stand on these lines, counted from the bottom. Only a ridge is a sprite: below its
/// foot the sky is painted darker, which spares blending most of the picture.
struct Foot {
    double height;
    double shade; ///< The opacity of `shadeColour`, as in the ridges' sprites.
};
inline constexpr Colour shadeColour = 0xff04040f;
inline constexpr std::array<Foot, 2> feet{{{146, 0.2}, {94, 0.26}}};

/// What of the far scenery is on the screen.
struct Vista {
    BoxF box;
    int left = 0; ///< The level's x at the left edge.
    int tick = 0;
    double margin = 0; ///< The layers go on this far to each side.
};

/// Draws a look's layers and small life over the sky. It moves the picture's origin.
void drawBackdrop(Picture& picture, Look look, const Vista& vista, double opacity);

} // namespace sortie::scramble
