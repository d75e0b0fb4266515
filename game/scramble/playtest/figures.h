#pragma once

#include "game/scramble/playtest/formation.h"

namespace sortie::playtest {

/// The order of the flights makes no difference.
StageResult figuresOf(const Stage& start, std::span<const Skill> skills, std::span<const Flown> flights,
                      const FuelSums& fuel);

} // namespace sortie::playtest
