#pragma once

#include "game/core/geometry.h"

#include <optional>
#include <string_view>
#include <vector>

namespace sortie {

/// A line of Sortie's own capitals and figures, as strokes to be drawn with a square pen.
struct Lettering {
    static constexpr double pen = 0.2;
    std::vector<std::vector<PointF>> strokes; ///< A capital runs from y = 0 to 1.
    double width = 0;
};

/// Nothing if any character is missing from it.
std::optional<Lettering> letter(std::u32string_view text);

} // namespace sortie
