#pragma once

#include "game/scramble/generator/plot.h"
#include "game/scramble/rules/flagship.h"

namespace sortie::generator {

/// The flagship is announced a screen before its cell, which must be well after the checkpoint before the arena.
inline constexpr int arenaApproach = 38;
inline constexpr int arenaWidth = arenaApproach + 1 + scramble::flagshipColumns;

/// Open country with supplies, and the flagship over it.
void buildArena(Plot& plot);

} // namespace sortie::generator
