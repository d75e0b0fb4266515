#pragma once

#include "game/scramble/level/level.h"

#include <cstdint>

namespace sortie::test {

enum class Damage : std::uint8_t { Plugs, BuriedBase, BuriedStart, TanksRemoved };
inline constexpr int damageKinds = 4;

/// A fresh clearable level, generated, or for every third classic seed carved round a flight.
/// It is long enough to need tanks from 260 columns on.
Level soundLevel(int columns, bool wide, std::uint32_t seed);

/// The level after damage at random, which stops as soon as the proofs find it impossible.
/// If no such damage makes it so, the level as it was.
Level damaged(const Level& level, Damage damage, std::uint32_t seed);

int cellsThatDiffer(const Level& one, const Level& other);

} // namespace sortie::test
