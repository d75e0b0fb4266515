#include "editor/view/scale_overlay.h"

#include "editor/view/canvas_guides.h"
#include "game/scramble/level/metrics.h"

#include <QPainter>

namespace sortie {

void ScaleOverlay::paint(QPainter& painter, const LevelView& view) {
    for (const Stage& stage : m_toolbox.document().stages().all()) {
        // The flame would hide the marker's number.
        painter.setClipRegion(QRegion(view.area) - (view.rectOf(stage.marker) & view.area));
        paintShip(painter, view, stage.marker, 0.5);
    }
    painter.setClipping(false);
    if (!followsPointer)
        return;
    const Point start = shipStart(m_toolbox.cell());
    paintShip(painter, view, m_toolbox.cell(), 0.9);
    painter.setPen(QPen(QColor(255, 226, 120), guides::hairline(painter), Qt::DashLine));
    const Rules& rules = rulesOf(m_toolbox.document().level());
    for (const Box& box : {rules.shipBox(start), Box{start.x, 0, rules.fieldWidth, fieldHeight}})
        if (guides::rectOf(view, box).intersects(view.area))
            painter.drawRect(guides::rectOf(view, box));
}

void ScaleOverlay::paintShip(QPainter& painter, const LevelView& view, Cell start, double opacity) {
    const Point at = shipStart(start);
    const QPoint corner(view.xOf(at.x), view.yOf(at.y));
    const QSize size = QSize(shipWidth, shipHeight) * view.scale;
    if (!view.area.intersects({corner, size}))
        return;
    painter.setOpacity(opacity);
    painter.drawImage(corner, m_sprites.get("scramble/ship", size));
}

} // namespace sortie
