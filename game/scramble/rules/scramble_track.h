#pragma once

#include "game/core/replay.h"

#include <vector>

namespace sortie::scramble {

/// The ship's top-left corner at each tick in flight, and where it crashed.
struct Track {
    std::vector<Point> path;
    std::vector<Point> crashes;
};

Track trackOf(const Replay& replay);

} // namespace sortie::scramble
