#pragma once

#include "game/scramble/rules/motion.h"

#include <array>

namespace sortie::scramble {

/// Kills in quick succession, which multiply their points.
struct Chain {
    int kills = 0;
    int ticksLeft = 0;

    static constexpr int highestMultiplier = 5;
    int multiplier() const { return std::min(1 + kills / 3, highestMultiplier); }
};

enum class Medal : std::uint8_t { Bronze, Silver, Gold };

struct MedalTerms {
    int hitPercent; ///< At least.
    int shipsLost;  ///< At most.
};
inline constexpr MedalTerms goldTerms{60, 0};
inline constexpr MedalTerms silverTerms{40, 2};

/// How well a level was flown. Under rules without laps it ends the game, and its bonuses are part of the score.
struct Tally {
    int targetsHit = 0;
    int targetsMet = 0; ///< Those hit, and those that got away.
    int bestChain = 0;
    // The rest is filled in when the course is cleared.
    int fuel = 0;
    int shipsKept = 0;
    int shipsLost = 0;

    static constexpr int lines = 4;
    static constexpr int lineTicks = 28; ///< The lines come this far apart, and then the medal.
    static constexpr int ticks = (lines + 1) * lineTicks + 70;

    int hitPercent() const { return targetsMet == 0 ? 100 : static_cast<int>(100LL * targetsHit / targetsMet); }
    std::array<int, lines> bonuses() const {
        return {50 * hitPercent(), 100 * bestChain, 20 * fuelPercent(fuel), 1000 * shipsKept};
    }
    bool meets(MedalTerms terms) const { return shipsLost <= terms.shipsLost && hitPercent() >= terms.hitPercent; }
    Medal medal() const { return meets(goldTerms) ? Medal::Gold : meets(silverTerms) ? Medal::Silver : Medal::Bronze; }
};

} // namespace sortie::scramble
