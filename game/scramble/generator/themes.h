#pragma once

#include "game/scramble/generator/plot.h"

/// Each draws the terrain of one kind of stage, of any width, out of set pieces dealt from a deck.
namespace sortie::generator {

void buildHills(Plot& plot);
/// Ridges with narrow valleys between them, which shelter a ship from fireballs.
void buildRidges(Plot& plot);
void buildLowlands(Plot& plot);
void buildIslands(Plot& plot);
void buildCaves(Plot& plot);
void buildTunnels(Plot& plot);
void buildCity(Plot& plot);
/// A fortress without a base.
void buildRamparts(Plot& plot);

inline constexpr int minFortressWidth = 15;
/// The last stage, with the base in it.
void buildFortress(Plot& plot);

} // namespace sortie::generator
