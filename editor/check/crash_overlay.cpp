#include "editor/check/crash_overlay.h"

#include "editor/check/check_marks.h"
#include "editor/view/canvas_guides.h"

#include <QPainter>

#include <cmath>

namespace sortie {
namespace {

/// 1 for a cell that ends an eighth of all flights. The root lets single crashes show beside it.
double heatOf(const playtest::Crashes& crashes, const playtest::StageResult& stage) {
    int flights = 0;
    for (const playtest::SkillResult& skill : stage.skills)
        flights += skill.flights;
    return std::min(std::sqrt(8.0 * crashes.count / std::max(flights, 1)), 1.0);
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

void CrashOverlay::paint(QPainter& painter, const LevelView& view) {
    painter.setRenderHint(QPainter::Antialiasing);
    const int stripHeight = 14 * guides::hairline(painter);
    const QRect strip(view.area.left(), view.area.bottom() + 1 - stripHeight, view.area.width(), stripHeight);
    for (const auto& [marker, figures] : m_runner.stages()) {
        painter.setOpacity(figures.current ? 1 : marks::staleOpacity);
        const auto& all = figures.result.crashes;
        auto crashes =
            std::ranges::lower_bound(all, view.firstColumn(), {}, [](const auto& each) { return each.cell.column; });
        for (; crashes != all.end() && crashes->cell.column <= view.lastColumn(); ++crashes) {
            const double heat = heatOf(*crashes, figures.result);
            // Round, since a square would be taken for a cell.
            const double radius = (4 + 14 * heat) * view.scale;
            painter.setPen(QPen(heatColour(heat, 0.9), guides::hairline(painter)));
            painter.setBrush(heatColour(heat, 0.25 + 0.45 * heat));
            painter.drawEllipse(QRectF(view.rectOf(crashes->cell)).center(), radius, radius);
        }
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
