#pragma once

#include "game/core/picture.h"
#include "game/scramble/rules/scramble.h"

namespace sortie::scramble {

/// Draws the hull or a part of the flagship in the fight, in the level's coordinates.
void drawFlagshipPart(Picture& picture, const Actor& part, const Scramble& game);
/// A faint flagship with its hull's corner at `at`, to show its size.
void drawFlagshipGhost(Picture& picture, Point at);
/// The flagship's end, from the tick in which its core gave way.
void drawSinking(Picture& picture, const Burst& burst);

} // namespace sortie::scramble
