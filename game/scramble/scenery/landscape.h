#pragma once

#include "game/core/picture.h"
#include "game/scramble/level/stages.h"

namespace sortie::scramble {

/// Fills `box` with the sky, the far scenery and the solid cells of a level, from its x = `left` on.
/// It leaves the picture's origin at the level's corner.
void drawLandscape(Picture& picture, const Level& level, const Stages& stages, int left, const BoxF& box, int tick = 0);

} // namespace sortie::scramble
