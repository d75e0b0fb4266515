#include "editor/check/crash_overlay.h"

#include "editor/check/check_marks.h"
#include "editor/view/canvas_guides.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <span>

namespace sortie {
namespace {

std::span<const playtest::Crashes> crashesIn(const playtest::StageResult& stage, int firstColumn, int lastColumn) {
    const auto columnOf = [](const playtest::Crashes& each) { return each.cell.column; };
    return {std::ranges::lower_bound(stage.crashes, firstColumn, {}, columnOf),
            std::ranges::upper_bound(stage.crashes, lastColumn, {}, columnOf)};
}

/// 1 where a sixth of all flights end in a cell or next to it. The root lets single crashes show beside that.
double heatOf(const playtest::Crashes& crashes, const playtest::StageResult& stage) {
    int flights = 0;
    for (const playtest::SkillResult& skill : stage.skills)
        flights += skill.flights;
    int count = 0;
    for (const playtest::Crashes& other : crashesIn(stage, crashes.cell.column - 1, crashes.cell.column + 1))
        count += std::abs(other.cell.row - crashes.cell.row) <= 1 ? other.count : 0;
    return std::min(std::sqrt(6.0 * count / std::max(flights, 1)), 1.0);
}

QColor heatColour(double heat, double opacity) {
    QColor colour = marks::dangerColour(heat);
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

/// Bars that stand on the bottom of `strip`, one for each column or pixel. `left` is the x of column 0.
void drawDanger(QPainter& painter, const playtest::StageResult& stage, const QRect& strip, double left,
                double columnWidth) {
    const int together = static_cast<int>(std::ceil(1 / columnWidth));
    const int count = static_cast<int>(stage.danger.size());
    for (int index = std::max(static_cast<int>((strip.left() - left) / columnWidth) - stage.start.column, 0);
         index < count; index += together) {
        const int x = qRound(left + (stage.start.column + index) * columnWidth);
        if (x > strip.right())
            return;
        const auto first = stage.danger.begin() + index;
        const double danger =
            std::min(std::sqrt(2.0 * *std::max_element(first, first + std::min(together, count - index))), 1.0);
        const int height = qRound(danger * strip.height());
        painter.fillRect(x, strip.bottom() + 1 - height,
                         qRound(left + (stage.start.column + index + together) * columnWidth) - x, height,
                         marks::dangerColour(danger));
    }
}

} // namespace

/// Behind the cells and without an edge, so that it neither hides an enemy nor looks like a pick-up.
void CrashOverlay::paintBehind(QPainter& painter, const LevelView& view) {
    constexpr int glowColumns = 2;
    for (const auto& [marker, figures] : m_runner.stages()) {
        painter.setOpacity(figures.current ? 1 : marks::staleOpacity);
        for (const playtest::Crashes& crashes :
             crashesIn(figures.result, view.firstColumn() - glowColumns, view.lastColumn() + glowColumns)) {
            const double heat = heatOf(crashes, figures.result);
            const double radius = (0.45 + 0.4 * heat) * glowColumns * cellWidth * view.scale;
            const QPointF centre = QRectF(view.rectOf(crashes.cell)).center();
            const double opacity = 0.22 + 0.55 * heat;
            QRadialGradient glow(centre, radius);
            glow.setStops({{0, heatColour(heat, opacity)},
                           {0.3, heatColour(heat, 0.75 * opacity)},
                           {0.7, heatColour(heat, 0.2 * opacity)},
                           {1, heatColour(heat, 0)}});
            painter.fillRect(QRectF(centre, centre).adjusted(-radius, -radius, radius, radius), glow);
        }
    }
}

void CrashOverlay::paint(QPainter& painter, const LevelView& view) {
    const int stripHeight = 14 * guides::hairline(painter);
    const QRect strip(view.area.left(), view.area.bottom() + 1 - stripHeight, view.area.width(), stripHeight);
    for (const auto& [marker, figures] : m_runner.stages()) {
        painter.setOpacity(figures.current ? 1 : marks::staleOpacity);
        drawDanger(painter, figures.result, strip, view.origin.x(), cellWidth * view.scale);
    }
}

void CrashOverlay::paintOnMap(QPainter& painter, QSizeF scale) {
    const QSizeF cell(cellWidth * scale.width(), cellHeight * scale.height());
    const int height = qRound(playRows * cell.height());
    const QRect strip(0, height - height / 4, painter.device()->width(), height / 4);
    if (!m_runner.stages().empty())
        painter.fillRect(strip, QColor(8, 10, 22, 170));
    for (const auto& [marker, figures] : m_runner.stages()) {
        painter.setOpacity(figures.current ? 1 : marks::staleOpacity);
        for (const playtest::Crashes& crashes : figures.result.crashes) {
            const double heat = heatOf(crashes, figures.result);
            painter.fillRect(QRectF(crashes.cell.column * cell.width() - 1, crashes.cell.row * cell.height(),
                                    cell.width() + 2, cell.height()),
                             heatColour(heat, heat));
        }
        drawDanger(painter, figures.result, strip, 0, cell.width());
    }
}

} // namespace sortie
