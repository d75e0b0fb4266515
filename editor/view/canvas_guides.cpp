#include "editor/view/canvas_guides.h"

#include <QPainter>
#include <QPalette>

#include <algorithm>

namespace sortie::guides {
namespace {

/// Cut to a little more than the view, since a selection can be millions of pixels wide.
QRect visibleRectOf(const LevelView& view, Area area) {
    return QRect(view.rectOf(area.topLeft()).topLeft(), view.rectOf({area.right, area.bottom}).bottomRight()) &
           view.area.adjusted(-16, -16, 16, 16);
}

/// In bands, since Qt hands a taller translucent fill to its thread pool and waits, even for one grid line.
void tint(QPainter& painter, const QRect& rect, const QColor& colour) {
    constexpr int band = 90;
    for (int top = rect.top(); top <= rect.bottom(); top += band)
        painter.fillRect(rect.left(), top, rect.width(), std::min(band, rect.bottom() + 1 - top), colour);
}

void fillBorder(QPainter& painter, const QRect& rect, int width, const QColor& colour) {
    for (const QRect& side : QRegion(rect) - rect.adjusted(width, width, -width, -width))
        tint(painter, side, colour);
}

/// With a dark line around it, so that it shows on any colour.
void frameRect(QPainter& painter, const QRect& rect, int width, const QColor& colour) {
    if (rect.isEmpty())
        return;
    const int line = hairline(painter);
    fillBorder(painter, rect.adjusted(-line, -line, line, line), line, QColor(0, 0, 0, 150));
    fillBorder(painter, rect, width, colour);
}

} // namespace

int hairline(const QPainter& painter) {
    return std::max(qRound(painter.device()->devicePixelRatio()), 1);
}

QRect rectOf(const LevelView& view, const Box& worldBox) {
    return {QPoint(view.xOf(worldBox.x), view.yOf(worldBox.y)),
            QPoint(view.xOf(worldBox.right()) - 1, view.yOf(worldBox.bottom()) - 1)};
}

void shadeOutside(QPainter& painter, const LevelView& view, const Level& level, const QPalette& palette) {
    const QRect rows(QPoint(view.area.left(), view.yOf(0)),
                     QPoint(view.area.right(), view.yOf(level.rows() * cellHeight) - 1));
    for (const QRect& rect : QRegion(view.area) - rows)
        painter.fillRect(rect, palette.window().color().darker(115));

    const QRect inPlay = visibleRectOf(view, {0, 0, level.columns() - 1, playRows - 1});
    for (const QRect& rect : QRegion(rows & view.area) - inPlay)
        tint(painter, rect, QColor(70, 72, 80, 110));
    const QRect end(view.xOf(level.columns() * cellWidth), rows.top(), hairline(painter), rows.height());
    tint(painter, end & view.area, QColor(255, 255, 255, 150));
}

void drawGrid(QPainter& painter, const LevelView& view, int rows) {
    const int line = hairline(painter);
    const bool everyCell = cellWidth * view.scale >= 10 * line;
    const int top = view.yOf(0);
    const int height = view.yOf(rows * cellHeight) - top;
    for (int column = view.firstColumn(); column <= view.lastColumn(); ++column)
        if (everyCell || column % 10 == 0)
            tint(painter, QRect(view.xOf(column * cellWidth), top, line, height) & view.area,
                 QColor(255, 255, 255, column % 10 == 0 ? 40 : 16));
    for (int row = 1; everyCell && row < rows; ++row)
        painter.fillRect(0, view.yOf(row * cellHeight), view.area.width(), line, QColor(255, 255, 255, 16));
}

void drawSelection(QPainter& painter, const LevelView& view, Area area) {
    if (area.empty())
        return;
    const QRect rect = visibleRectOf(view, area);
    tint(painter, rect, QColor(90, 180, 255, 60));
    frameRect(painter, rect, 2 * hairline(painter), QColor(120, 200, 255));
}

void drawRoute(QPainter& painter, const LevelView& view, const std::vector<Point>& route, const QPen& pen) {
    const auto cornerAt = [&](int column) {
        return std::ranges::lower_bound(route, column * cellWidth, {}, &Point::x);
    };
    const auto first = cornerAt(view.firstColumn());
    const auto last = cornerAt(view.lastColumn() + 1);
    QPolygonF line;
    for (auto corner = first - (first != route.begin()); corner != last + (last != route.end()); ++corner)
        line << QPointF(corner->x, corner->y) * view.scale + view.origin;

    // Qt draws several thin lines many times faster than one thick one.
    const int thickness = 2 * hairline(painter);
    painter.setPen(pen);
    for (int copy = 0; copy < thickness; ++copy) {
        const double offset = copy + 0.5 - thickness / 2.0;
        painter.drawPolyline(line.translated(0, offset));
        painter.drawPolyline(line.translated(offset, 0));
    }
}

void drawFrame(QPainter& painter, const LevelView& view, Area area) {
    frameRect(painter, visibleRectOf(view, area), hairline(painter), Qt::white);
}

} // namespace sortie::guides
