#pragma once

#include <algorithm>

namespace sortie {

inline constexpr int scoresKept = 10; ///< For each game or level.

/// What a player has done on one level of a set.
struct LevelRecord {
    bool passed = false; ///< Since the set was last started again. The rest outlasts that.
    int bestScore = 0;   ///< Of the runs that passed it.
    int medal = 0;       ///< As in Status.

    void pass(int score, int earned) { *this = {true, std::max(bestScore, score), std::max(medal, earned)}; }
    bool wasEverPassed() const { return passed || bestScore > 0; }
    bool operator==(const LevelRecord&) const = default;
};

} // namespace sortie
