#include "editor/check/reach_overlay.h"

#include "editor/check/check_marks.h"
#include "editor/view/canvas_guides.h"

#include <QPainter>

#include <bit>
#include <set>

namespace sortie {
namespace {

/// Fills one of the map's two sets of patches, joining equal strips and the patches above each other.
void fillPatches(QPainter& painter, const LevelView& view, const flight::ReachMap& map,
                 std::uint32_t flight::AirStrip::* set, const QBrush& pattern) {
    const int end = std::min(2 * (view.lastColumn() + 1 - map.firstColumn), static_cast<int>(map.strips.size()));
    const auto xOf = [&](int strip) { return view.xOf(map.firstColumn * cellWidth + strip * flight::patchWidth); };
    for (int strip = std::max(2 * (view.firstColumn() - map.firstColumn), 0); strip < end;) {
        const int left = xOf(strip);
        std::uint64_t patches = map.strips[strip].*set;
        while (strip < end && map.strips[strip].*set == patches)
            ++strip;
        while (patches != 0) {
            const int top = std::countr_zero(patches);
            const int bottom = top + std::countr_one(patches >> top);
            patches = patches >> bottom << bottom;
            painter.fillRect(QRect(QPoint(left, view.yOf(top * flight::patchHeight)),
                                   QPoint(xOf(strip) - 1, view.yOf(bottom * flight::patchHeight) - 1)),
                             pattern);
        }
    }
}

} // namespace

void ReachOverlay::paintBehind(QPainter& painter, const LevelView& view) {
    if (m_watch.map().strips.empty())
        return;
    prepare(painter, view);
    fillPatches(painter, view, m_watch.map(), &flight::AirStrip::unreachable, m_unreachable);
    fillPatches(painter, view, m_watch.map(), &flight::AirStrip::deadEnd, m_deadEnd);
}

void ReachOverlay::paint(QPainter& painter, const LevelView& view) {
    std::set<int> columns;
    for (const flight::MarkerReach& marker : m_watch.map().markers)
        if (marker.blocked && marker.blocked->column >= view.firstColumn() &&
            marker.blocked->column <= view.lastColumn())
            columns.insert(marker.blocked->column);
    for (const int column : columns) {
        prepare(painter, view);
        const QRect bar = view.rectOf({column, 0}) | view.rectOf({column, playRows - 1});
        painter.fillRect(QRect(bar.left() - 3 * m_hairline, bar.top(), 6 * m_hairline, bar.height()), m_blocked);
        marks::drawTag(painter, {bar.left(), std::max(bar.top(), 0) + 4 * m_hairline},
                       tr("Blocked at column %1").arg(column + 1), marks::impossibleColour, view.area);
    }
}

void ReachOverlay::prepare(QPainter& painter, const LevelView& view) {
    if (m_hairline != guides::hairline(painter)) {
        m_hairline = guides::hairline(painter);
        m_unreachable = marks::unreachablePattern(m_hairline);
        m_deadEnd = marks::deadEndPattern(m_hairline);
        m_blocked = marks::blockedPattern(m_hairline);
    }
    // The patterns scroll with the level.
    const int period = marks::patternSize * m_hairline;
    painter.setBrushOrigin(view.origin.x() % period, view.origin.y() % period);
    painter.setOpacity(m_watch.isLate() ? marks::staleOpacity : 1);
}

} // namespace sortie
