#pragma once

#include "game/core/picture.h"

namespace sortie {

/// A shower of particles. It is worked out from its age alone, so a game keeps no state for them and rolls no dice.
struct Sparks {
    PointF centre;
    int age = 0;
    int lifetime = 1;
    int count = 0;
    double reach = 0; ///< How far the fastest one gets.
    Colour colour = 0;
};

/// Draws nothing with reduced effects, or once the shower is over.
void drawSparks(const Sparks& sparks, Picture& picture);

} // namespace sortie
