#include "editor/check/autopilot_overlay.h"

#include "editor/check/check_marks.h"
#include "editor/check/verdict_wording.h"
#include "editor/view/canvas_guides.h"

#include <QPainter>

#include <set>

namespace sortie {
namespace {

/// Rings a cell, with the verdict's symbol on the ring and a name beside it.
void markPlace(QPainter& painter, const LevelView& view, Cell place, flight::Verdict verdict, const QString& name) {
    const int line = guides::hairline(painter);
    const QRect cell = view.rectOf(place);
    const int radius = std::max(cell.height() * 3 / 4, 10 * line);
    if (!cell.adjusted(-radius, -radius, radius, radius).intersects(view.area))
        return;
    const QColor colour = verdict == flight::Verdict::Impossible ? marks::impossibleColour : marks::undecidedColour;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 5 * line), QPen(colour, 3 * line)}) {
        painter.setPen(pen);
        painter.drawEllipse(cell.center(), radius, radius);
    }
    const int size = 18 * line;
    const QPoint corner = cell.center() + QPoint(radius, -radius) * 0.75 - QPoint(size, size) / 2;
    painter.drawPixmap(QRect(corner, QSize(size, size)), verdicts::iconOf(verdict).pixmap(QSize(size, size), 1));
    const int offset = place.row < playRows / 2 ? radius + 6 * line : -radius - 28 * line;
    if (!name.isEmpty())
        marks::drawTag(painter, cell.center() + QPoint(0, offset), name, colour, view.area);
}

} // namespace

void AutopilotOverlay::paint(QPainter& painter, const LevelView& view) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (const flight::FlightLog* log = m_chosen.log()) {
        const bool current = m_chosen.isLogCurrent();
        painter.setOpacity(current ? 1 : marks::staleOpacity);
        for (const flight::Pass& pass : log->passes)
            guides::drawRoute(painter, view, pass.route,
                              QPen(marks::routeColour, 1, current ? Qt::SolidLine : Qt::DashLine));
        painter.setOpacity(1);
    }

    // Only the furthest setback is named, and drawn last: they lie close together.
    if (const flight::StageReport* stage = m_chosen.report())
        for (auto setback = stage->setbacks.rbegin(); setback != stage->setbacks.rend(); ++setback)
            markPlace(painter, view, setback->place, stage->verdict,
                      &*setback == &stage->setbacks.front() ? verdicts::nameOf(setback->loss) : QString());

    std::set<Cell> marked;
    for (const auto* reports : {&m_runner.report().stretches, &m_runner.report().stages})
        for (const flight::StageReport& stage : *reports)
            if (stage.obstacle && marked.insert(stage.obstacle->place).second)
                markPlace(painter, view, stage.obstacle->place, stage.verdict,
                          verdicts::nameOf(stage.obstacle->reason));
}

} // namespace sortie
