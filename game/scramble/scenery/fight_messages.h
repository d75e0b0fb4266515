#pragma once

#include "game/core/picture.h"
#include "game/scramble/rules/scramble.h"

namespace sortie::scramble {

/// A dark strip for the gauge. It goes over the rock but under the action, so that it hides no bullet.
void drawGaugeBacking(Picture& picture, const Scramble& game);
/// The alarm, the gauge and what to aim at, in the screen's coordinates.
void drawFightMessages(Picture& picture, const Scramble& game);

} // namespace sortie::scramble
