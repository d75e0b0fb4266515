#pragma once

#include "game/scramble/rules/scramble.h"

namespace sortie::flight {

/// How far the ship is from where a good pilot would be just now, in the units of an attempt's merit: in line with a
/// weak point or a pick-up, with room to fall back, and out of the way of bullets and beams that are yet to come.
/// The search itself looks only one manoeuvre ahead. `hullSpeed` is how fast a flagship sinks, as a velocity.
int awkwardness(const scramble::Scramble& game, int hullSpeed);

} // namespace sortie::flight
