#pragma once

#include "game/scramble/rules/course.h"

#include <optional>
#include <span>

namespace sortie::playtest {

inline constexpr int restartTicks = 120; ///< For which a fair restart is survived.

/// The part of a course that belongs to one marker.
struct Stretch {
    Stretch(const scramble::Course& course, int marker);

    bool holds(int column) const { return column >= start.marker.column && (!nextColumn || column < *nextColumn); }

    Stage start;
    std::optional<int> nextColumn; ///< That of the next marker. Without one, the course must be cleared.
    std::span<const Cell> bases;
    int lastColumn = 0; ///< No flight goes on beyond it.
};

} // namespace sortie::playtest
