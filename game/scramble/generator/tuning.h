#pragma once

#include "game/scramble/generator/generator.h"

#include <array>

namespace sortie::generator {

/// What a difficulty means. Heights are in rows, lengths in columns.
struct Tuning {
    int summit; ///< Of the highest hill or tower.
    int caveHeight;
    int tunnelHeight;
    int shaftWidth;
    int breather;    ///< Level flight between two obstacles.
    int tankSpacing; ///< One tank lasts for nearly 38 columns.
    int missileSpacing;
    bool bunkers; ///< The base may have a roof.
    // The rest is for the wide rules.
    int pressure; ///< How large set pieces grow, and how soon they are combined.
    int rest;     ///< Between two set pieces.
    int checkpointSpacing;
    int restartsPerPickup;
    int waveRate; ///< Below the usual, since waves come on top of the set pieces.
};

constexpr Tuning tuningOf(int difficulty, bool wide) {
    constexpr std::array<Tuning, maxDifficulty> table{{
        {8, 10, 5, 7, 7, 11, 20, false, 1, 11, 50, 1, 25},
        {9, 8, 4, 5, 6, 14, 15, false, 2, 8, 55, 1, 40},
        {10, 7, 3, 4, 5, 17, 11, true, 3, 6, 60, 2, 55},
        {11, 6, 3, 3, 4, 21, 8, true, 4, 4, 70, 2, 70},
        {12, 5, 2, 3, 3, 26, 6, true, 5, 2, 80, 3, 85},
    }};
    Tuning tuning = table[difficulty - 1];
    // Room to dodge in, since wide tunnels are armed.
    tuning.tunnelHeight += int{wide};
    tuning.shaftWidth += int{wide};
    return tuning;
}

} // namespace sortie::generator
