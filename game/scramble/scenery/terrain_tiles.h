#pragma once

#include "game/core/picture.h"
#include "game/scramble/level/stages.h"

namespace sortie::scramble {

/// Draws a solid cell, shaded to suit its neighbours and its stage, in the level's own coordinates.
/// `shift` moves it by that many columns.
void drawTile(Picture& picture, const Level& level, const Stages& stages, Cell cell, int shift = 0);

} // namespace sortie::scramble
