#pragma once

#include "game/core/picture.h"
#include "game/scramble/level/metrics.h"

namespace sortie::scramble {

/// All that decides the look of a solid cell, packed to serve as its raster's key.
struct TileLook {
    std::uint32_t solids;  ///< Its neighbourhood, three bits for each cell.
    std::uint32_t own : 8; ///< Its stage's Look.
    std::uint32_t previous : 8;
    std::uint32_t columnsIntoStage : 8;
    std::uint32_t variant : 6; ///< Which pebbles, or which windows are lit.
    std::uint32_t masonry : 1;
    std::uint32_t faced : 1;

    Solid solid(int index) const { return static_cast<Solid>(solids >> 3 * index & 7); }
};

/// Lays pebbles on a tile of rock, and on a wall what its look is built with: windows, stones, pipes or prisms.
void addDetails(Pixels tile, const TileLook& look);

} // namespace sortie::scramble
