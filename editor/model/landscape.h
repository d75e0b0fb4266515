#pragma once

#include "editor/model/level_edit.h"

#include <deque>

namespace sortie {

/// A ceiling is a skyline upside down, and is worked out as one.
enum class Surface { Skyline, Ceiling };

/// A line for the rock to follow.
struct Profile {
    /// The farthest that slopes run on from the line's ends to meet the rock that is there.
    static constexpr int longestFlank = playRows;

    Surface surface = Surface::Skyline;
    bool square = false; ///< Steps instead of slopes, and sheer ends.
    Glyph rock = Glyph::Ground;
    int firstColumn = 0;
    /// The rows of air at the left side of each column, and then at the right side of the last: 0 to playRows.
    std::deque<int> air;

    int lastColumn() const { return firstColumn + static_cast<int>(air.size()) - 2; }
};

/// The rows of air at a column's two sides.
struct AirBeside {
    int left;
    int right;
};
AirBeside airAt(const Level& level, int column, Surface surface);

/// Makes a range of columns what they are in `original`, with the profile laid over them. Targets that the
/// old surface held go to the new one, and whatever the rock would swallow is moved out of it.
void shapeLandscape(LevelEdit& edit, const Level& original, const Profile& profile, int firstColumn, int lastColumn);

} // namespace sortie
