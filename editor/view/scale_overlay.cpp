#include "editor/view/scale_overlay.h"

#include "editor/view/canvas_guides.h"
#include "game/desktop/painter/sprite_cache.h"
#include "game/scramble/level/metrics.h"

#include <QPainter>

namespace sortie {

void ScaleOverlay::paint(QPainter& painter, const LevelView& view) {
    const Level& level = m_toolbox.document().level();
    const auto paintStart = [&](Cell start) {
        // The flame would hide the flag.
        painter.setClipRegion(QRegion(view.area) - (view.rectOf(start) & view.area));
        paintShip(painter, view, start, 0.5);
    };
    for (const Stage& stage : m_toolbox.document().stages().all())
        paintStart(stage.marker);
    if (level.settings.wide)
        Area{view.firstColumn() - shipWidth / cellWidth, 0, view.lastColumn(), playRows - 1}.forEach([&](Cell cell) {
            if (level.at(cell) == Glyph::Checkpoint)
                paintStart(cell);
        });
    painter.setClipping(false);
    if (!followsPointer)
        return;
    const Point start = shipStart(m_toolbox.cell());
    paintShip(painter, view, m_toolbox.cell(), 0.9);
    painter.setPen(QPen(QColor(255, 226, 120), guides::hairline(painter), Qt::DashLine));
    const Rules& rules = rulesOf(level);
    for (const Box& box : {rules.shipBox(start), Box{start.x - rules.behind, 0, rules.fieldWidth, fieldHeight}})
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
    if (m_ship.size() != size)
        m_ship = spriteImage("scramble/ship", size);
    painter.drawImage(corner, m_ship);
}

} // namespace sortie
