#pragma once

#include "editor/view/canvas_overlay.h"

#include <vector>

namespace sortie {

/// The line that the last test flight took, with a cross at each crash.
class FlightPathOverlay : public CanvasOverlay {
public:
    void paint(QPainter& painter, const LevelView& view) override;

    /// The ship's top-left corner, in world pixels.
    std::vector<Point> path;
    std::vector<Point> crashes;
};

} // namespace sortie
