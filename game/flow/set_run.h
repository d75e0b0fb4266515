#pragma once

#include "game/core/game.h"
#include "game/core/level_record.h"

#include <algorithm>
#include <string>
#include <vector>

namespace sortie {

/// A set of levels as it is played. It has at least one.
struct SetRun {
    struct Entry {
        std::shared_ptr<const Level> level;
        Phrase name;
        std::string author;
        std::string description; ///< Already in the player's language, since the card breaks it into lines.
        LevelRecord record;
    };

    std::string name;
    std::string author;
    std::vector<Entry> levels;
    bool allOpen = false;      ///< For its designer.
    bool narrowCard = false;   ///< For an upright phone.
    int current = 0;           ///< `size()` at the ending.
    int ships = Setup().ships; ///< That each level starts with.

    int size() const { return static_cast<int>(levels.size()); }
    /// No set, but one level whose card is shown.
    bool isLoneLevel() const { return name.empty() && size() == 1; }
    bool isAtEnding() const { return current == size(); }
    /// At the ending, the last.
    int shown() const { return std::min(current, size() - 1); }
    /// The first level that is not passed, or else the ending.
    int firstToPass() const {
        const auto passed = [](const Entry& entry) { return entry.record.passed; };
        return static_cast<int>(std::ranges::find_if_not(levels, passed) - levels.begin());
    }
    /// Where passing the current level leads.
    int next() const { return current + 1 < size() ? current + 1 : allOpen ? size() : firstToPass(); }
    /// Whether the player may go to that level, or to the ending.
    bool isOpen(int index) const {
        if (index < 0 || index >= size())
            return index == firstToPass();
        return allOpen || index == 0 || levels[index].record.wasEverPassed() ||
               levels[index - 1].record.wasEverPassed();
    }
};

} // namespace sortie
