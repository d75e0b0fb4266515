#pragma once

#include "game/core/replay.h"
#include "game/scramble/flight/cancel.h"
#include "game/scramble/rules/motion.h"

#include <vector>

namespace sortie::scramble {
class Scramble;
}

namespace sortie::flight {

/// The fuel in a ship whose centre is over a column.
struct FuelReading {
    int column = 0;
    int fuel = 0; ///< 0 to scramble::fullFuel.

    int percent() const { return scramble::fuelPercent(fuel); }
    bool operator==(const FuelReading&) const = default;
};

FuelReading fuelReadingOf(const scramble::Scramble& game);

/// One flight from left to right. There is another whenever the ship is sent back, or starts a life or a lap.
struct Pass {
    std::vector<Point> route;      ///< The corners of the line that the ship's centre follows, in world pixels.
    std::vector<FuelReading> fuel; ///< The least in each column, with no column left out.
};

struct FlightLog {
    std::vector<Pass> passes;   ///< At least one.
    std::vector<Point> crashes; ///< The ship's centre at each.
    FuelReading tightest;       ///< The first place where the fuel is at its lowest.
};

/// Flies a Scramble replay until its inputs end, or it is cancelled.
/// That takes 3 ms for every 1,000 columns, so do it where the check ran.
FlightLog logFlight(const Replay& replay, Cancel cancel = {});

} // namespace sortie::flight
