#pragma once

#include "game/scramble/flight/flights.h"
#include "game/scramble/flight/reach_map.h"
#include "game/scramble/rules/course.h"

namespace sortie::flight {

/// The strips of a ReachMap for columns of the level, given the flights from every marker. Cut short if cancelled.
std::vector<AirStrip> shadeAir(const scramble::Course& course, std::span<const Flights> flights, int firstColumn,
                               int lastColumn, Cancel cancel);

} // namespace sortie::flight
