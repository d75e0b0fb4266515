#pragma once

#include "game/flow/host_screens.h"
#include "game/flow/page.h"

namespace sortie {

/// `choose` gets a line's index.
Page scoresPage(const ScoreBoard& board, const std::function<void(int)>& choose);

/// Asking who made a score.
struct NameQuestion {
    int place = 1;
    int score = 0;
    std::string offered; ///< Typing replaces it.
    std::function<void(Page)> show;
    std::function<void(const std::string&)> take;
    /// Asks outside the picture, where an input method works. It is given the name so far.
    std::function<void(const std::string&)> askOutside;

    void ask() const;
    /// Without spaces round it, and cut to the longest. For an empty one, the one that was offered.
    std::string tidied(std::string_view name) const;
};

} // namespace sortie
