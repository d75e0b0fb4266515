#pragma once

#include "game/scramble/generator/plot.h"

namespace sortie::generator {

/// On level ground or under a level ceiling, with air before it and no target beside it.
bool isFreeSite(const Plot& plot, Cell cell, Footing footing = Footing::Ground);
bool canBeShotFromLeft(const Plot& plot, Cell cell, Footing footing = Footing::Ground);

/// Stands tanks, mysteries and missiles on the level ground of finished terrain.
/// `missileSpacing` is in columns; 0 means no missiles.
void placeTargets(Plot& plot, int missileSpacing);

} // namespace sortie::generator
