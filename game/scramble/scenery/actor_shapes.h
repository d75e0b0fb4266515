#pragma once

#include "game/core/picture.h"
#include "game/scramble/rules/scramble.h"

namespace sortie::scramble {

/// Draws the actor's picture with this sprite, and a flash over it if it was just hit.
void drawBody(Picture& picture, const Actor& actor, std::string_view sprite, double degrees = 0, PointF shift = {});
/// The glow that grows while a gun winds up.
void drawCharge(Picture& picture, const Actor& gun, PointF muzzle);

/// In the level's coordinates. A kind that this does not know is its sprite and no more.
void drawActor(Picture& picture, const Actor& actor, const Scramble& game);

} // namespace sortie::scramble
