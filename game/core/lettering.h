#pragma once

#include "game/core/picture.h"

#include <optional>
#include <string_view>
#include <vector>

namespace sortie {

/// A line of Sortie's own capitals and figures, as strokes to be drawn with a square pen.
struct Lettering {
    static constexpr double pen = 0.2;
    /// Each stroke is drawn first in this colour, this much lower.
    static constexpr Colour shadowColour = 0xff040510;
    static constexpr double shadowDrop = 0.1;
    std::vector<std::vector<PointF>> strokes; ///< A capital runs from y = 0 to 1.
    double width = 0;

    /// How it stands in an image of its own, in pixels.
    struct Layout {
        double capitalHeight;
        Point imageSize;
        PointF corner;
    };
    /// Shrunk to `maxWidth`, unless that is 0.
    Layout fitted(int textSize, int maxWidth) const;
};

/// Of UTF-8. Nothing if any character is missing from it.
std::optional<Lettering> letter(std::string_view text);

} // namespace sortie
