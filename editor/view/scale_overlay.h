#pragma once

#include "editor/model/toolbox.h"
#include "editor/view/canvas_overlay.h"

#include <QImage>

namespace sortie {

/// The ship where it starts at each marker and checkpoint and, on request, the ship and one screen at the pointer.
class ScaleOverlay : public CanvasOverlay {
public:
    explicit ScaleOverlay(const Toolbox& toolbox) : m_toolbox(toolbox) {}
    void paint(QPainter& painter, const LevelView& view) override;

    bool followsPointer = false;

private:
    void paintShip(QPainter& painter, const LevelView& view, Cell start, double opacity);

    const Toolbox& m_toolbox;
    QImage m_ship;
};

} // namespace sortie
