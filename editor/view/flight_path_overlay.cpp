#include "editor/view/flight_path_overlay.h"

#include "editor/view/canvas_guides.h"
#include "game/scramble/level/metrics.h"

#include <QPainter>

namespace sortie {

void FlightPathOverlay::paint(QPainter& painter, const LevelView& view) {
    const auto placeOf = [&](Point ship) {
        const Point centre = classicRules.shipBox(ship).centre();
        return QPoint(view.xOf(centre.x), view.yOf(centre.y));
    };
    const QRect near = view.area.adjusted(-64, -64, 64, 64);
    const int line = guides::hairline(painter);
    painter.setRenderHint(QPainter::Antialiasing);

    QList<QLine> steps;
    for (std::size_t tick = 1; tick < path.size(); ++tick) {
        const Point from = path[tick - 1];
        const Point to = path[tick];
        // A longer step is a restart, not a flight.
        const bool flown = std::abs(to.x - from.x) + std::abs(to.y - from.y) <= cellWidth / 2;
        if (!flown || !near.contains(placeOf(to)))
            continue;
        const QLine step(placeOf(from), placeOf(to));
        if (!steps.isEmpty() && steps.last().p2() == step.p1() && steps.last().dy() == 0 && step.dy() == 0)
            steps.last().setP2(step.p2());
        else
            steps.append(step);
    }
    painter.setPen(QPen(QColor(255, 214, 90), 2 * line));
    painter.drawLines(steps);

    const int arm = 7 * line;
    for (const Point crash : crashes) {
        const QPoint centre = placeOf(crash);
        if (!near.contains(centre))
            continue;
        for (const QPen& pen : {QPen(Qt::white, 6 * line, Qt::SolidLine, Qt::RoundCap),
                                QPen(QColor(225, 30, 50), 3 * line, Qt::SolidLine, Qt::RoundCap)}) {
            painter.setPen(pen);
            painter.drawLine(centre - QPoint(arm, arm), centre + QPoint(arm, arm));
            painter.drawLine(centre - QPoint(arm, -arm), centre + QPoint(arm, -arm));
        }
    }
}

} // namespace sortie
