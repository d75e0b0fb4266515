#pragma once

#include "editor/view/canvas_overlay.h"
#include "game/scramble/flight/flight_log.h"

namespace sortie {

/// The line that the last test flight took, with a cross at each crash.
class FlightPathOverlay : public CanvasOverlay {
public:
    void paint(QPainter& painter, const LevelView& view) override;

    flight::FlightLog log;
};

} // namespace sortie
