#pragma once

#include "game/files/export/level_painter.h"

namespace sortie {

/// Something drawn over the level and under the tool's preview frame. See Canvas::addOverlay.
class CanvasOverlay {
public:
    virtual ~CanvasOverlay() = default;
    /// The painter works in device pixels, like the view, and its state is restored afterwards.
    /// Scale pens and fonts by `painter.device()->devicePixelRatio()`.
    virtual void paint(QPainter& painter, const LevelView& view) = 0;
    /// The same, but over the sky and under the terrain.
    virtual void paintBehind(QPainter& /*painter*/, const LevelView& /*view*/) {}
    /// On the map of the whole course, where a world pixel measures `scale`.
    virtual void paintOnMap(QPainter& /*painter*/, QSizeF /*scale*/) {}

    bool shown = true; ///< On the grid. The map always has it.
};

} // namespace sortie
