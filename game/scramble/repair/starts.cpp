#include "game/scramble/flight/course_ends.h"
#include "game/scramble/repair/cures.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace sortie::repair {
namespace {

constexpr int furthestMove = 16;
/// The ship's length, and half a second to take the controls.
constexpr int startAirColumns = 5;
/// A start leads on if flights get this many columns past it, and past where the marker was.
constexpr int wayOnColumns = 24;

/// Cells with empty air to their right, the nearest to the marker first.
std::vector<Cell> airAround(const scramble::Course& course, const Stage& start, int lastColumn) {
    const Level& level = *course.level;
    int first = std::max(std::min(start.marker.column, lastColumn) - furthestMove, 0);
    int last = std::min({start.marker.column + furthestMove, lastColumn, level.columns() - 1});
    // It passes no marker, and no base, which would then not have to be hit.
    std::vector<Cell> landmarks = course.bases;
    for (const Stage& other : course.markers.all())
        if (other.number != start.number)
            landmarks.push_back(other.marker);
    for (const Cell landmark : landmarks) {
        if (landmark.column < start.marker.column)
            first = std::max(first, landmark.column + 1);
        else
            last = std::min(last, landmark.column - 1);
    }

    std::vector<Cell> cells;
    for (int column = first; column <= last; ++column) {
        for (int row = 0; row < std::min(level.rows(), playRows - 1); ++row) {
            int air = 0;
            while (air < startAirColumns && (level.at({column + air, row}) == Glyph::Sky ||
                                             (air > 0 && Cell{column + air, row} == start.marker)))
                ++air;
            if (air == startAirColumns)
                cells.push_back({column, row});
        }
    }
    std::ranges::sort(cells, {}, [&](Cell cell) {
        return std::tuple(2 * std::abs(cell.column - start.marker.column) + std::abs(cell.row - start.marker.row),
                          cell);
    });
    return cells;
}

/// The rock round a marker closes over its cell. Sky does if there is any above it or before it.
Glyph fillingFor(const Level& level, Cell cell) {
    const Glyph above = level.at({cell.column, cell.row - 1});
    const Glyph before = level.at({cell.column + (cell.column == 0 ? 1 : -1), cell.row});
    return solidOf(above) == Solid::Full && above == before ? above : Glyph::Sky;
}

} // namespace

Cure moveStart(Draft& draft, const Stage& start, int lastColumn) {
    const scramble::Course& course = draft.course();
    if (course.markers.marker(start.number) != start.marker)
        return {};
    const int endColumn = flight::finalBase(course).value_or(Cell{course.terrain.columns(), 0}).column;
    for (const Cell cell : airAround(course, start, lastColumn)) {
        const int goal =
            std::min(std::max(cell.column, start.marker.column) + wayOnColumns, endColumn - startAirColumns);
        if (draft.survey().flightsFrom(cell).furthest.x < goal * cellWidth)
            continue;
        // A marker that is given twice counts only where it comes last.
        Cure cure{{{start.marker, fillingFor(*course.level, start.marker)}, {cell, markerGlyph(start.number)}},
                  phrase("Repair", "Moves marker %1 to row %2, column %3.")
                      .arg(start.number)
                      .arg(cell.row + 1)
                      .arg(cell.column + 1)};
        Level moved = *course.level;
        for (const auto& [changed, glyph] : cure.cells)
            moved.set(changed, glyph);
        if (Stages(moved).marker(start.number) == cell)
            return cure;
    }
    return {};
}

} // namespace sortie::repair
