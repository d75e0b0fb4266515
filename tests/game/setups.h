#pragma once

#include "game/core/game.h"
#include "game/files/level_file.h"

namespace sortie::test {

/// A game that needs a level gets the main course, from a marker that goes by the seed.
inline Setup setupFor(const GameInfo& game, std::uint32_t seed) {
    if (!game.usesLevel)
        return {seed};
    static const auto level = std::make_shared<const Level>(readLevelFile(":/levels/1-pigeon-run.txt").level);
    return {.seed = seed, .level = level, .marker = 1 + static_cast<int>(seed % 7)};
}

} // namespace sortie::test
