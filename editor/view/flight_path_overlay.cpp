#include "editor/view/flight_path_overlay.h"

#include "editor/view/canvas_guides.h"

#include <QPainter>

namespace sortie {

void FlightPathOverlay::paint(QPainter& painter, const LevelView& view) {
    const QRect near = view.area.adjusted(-64, -64, 64, 64);
    const int line = guides::hairline(painter);
    painter.setRenderHint(QPainter::Antialiasing);

    for (const flight::Pass& pass : log.passes)
        guides::drawRoute(painter, view, pass.route, QPen(QColor(255, 214, 90)));

    const int arm = 7 * line;
    for (const Point crash : log.crashes) {
        const QPoint centre(view.xOf(crash.x), view.yOf(crash.y));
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
