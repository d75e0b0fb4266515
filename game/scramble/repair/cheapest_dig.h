#pragma once

#include "game/scramble/flight/flights.h"

#include <map>
#include <optional>
#include <vector>

namespace sortie::repair {

/// What a flight has to do once the rock is out of its way.
struct Errand {
    int firstCamera = 0;      ///< Up to here it is one of the flights that there are. Some must live that long.
    std::optional<Cell> base; ///< It hits this on the way.
    std::optional<int> goalX; ///< It gets this far. Without it, it lives until the base is hit.
    int row = 0;              ///< Of digs that are as small, the one nearest to this row is taken.
};

/// How often digging a cell has been tried in vain.
using Doubts = std::map<Cell, int>;

/// The fewest cells of rock that the ship and what it fires must pass through, from left to right.
/// Nothing if no digging will do, or if cancelled.
std::optional<std::vector<Cell>> cheapestDig(const scramble::Course& course, const flight::Flights& flights,
                                             const Errand& errand, const Doubts& doubts, flight::Cancel cancel);

} // namespace sortie::repair
