#pragma once

#include "game/scramble/flight/flights.h"
#include "game/scramble/rules/course.h"

namespace sortie::flight {

/// The cell to blame when terrain stops every flight. The furthest flight often ends in a dead end past the rock
/// that closes the way on, so this is where the least digging would let the ship through.
Cell blockageOf(const scramble::Course& course, const Flights& flights);

} // namespace sortie::flight
