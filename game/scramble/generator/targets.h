#pragma once

#include "game/scramble/generator/plot.h"

namespace sortie::generator {

/// Stands tanks, mysteries and missiles on the level ground of finished terrain.
/// `missileSpacing` is in columns; 0 means no missiles.
void placeTargets(Plot& plot, int missileSpacing);

} // namespace sortie::generator
