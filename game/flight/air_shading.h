#pragma once

#include "course.h"
#include "flights.h"
#include "reach_map.h"

namespace sortie::flight {

/// The strips of a ReachMap for columns of the level, given the flights from every marker. Cut short if cancelled.
std::vector<AirStrip> shadeAir(const scramble::Course& course, std::span<const Flights> flights, int firstColumn,
                               int lastColumn, Cancel cancel);

} // namespace sortie::flight
