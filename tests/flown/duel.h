#pragma once

#include "game/core/random.h"
#include "game/scramble/rules/scramble.h"

#include <optional>
#include <vector>

namespace sortie::test {

/// The buttons that sink the flagship from here on, in open air, if any are found. The ship makes straight for each
/// weak point, and after a crash tries again from a little earlier with a random swerve.
std::optional<std::vector<Buttons>> winDuel(const scramble::Scramble& start, Random& random);

} // namespace sortie::test
