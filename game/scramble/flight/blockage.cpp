#include "game/scramble/flight/blockage.h"

#include "game/scramble/flight/course_ends.h"

#include <tuple>

namespace sortie::flight {
namespace {

constexpr int longestDeadEnd = 200;
/// A way leads on if it gets this many columns past the furthest flight.
constexpr int columnsToPass = 32;

/// A way through the cells, to the right, up and down, from one that a flight reaches.
struct Way {
    int digging = 1 << 20;
    Cell start; ///< The first cell that it digs. With no digging, the last that a flight reaches.
};

bool isReached(const Places& reached, const Box& hull, Cell cell) {
    const int y = std::min(cell.row * cellHeight + cellHeight / 2, shipMaxY + hull.y);
    const Box middle{cell.column * cellWidth + cellWidth / 2, y, 1, 1};
    for (int x = (middle.x - hull.right()) / grain * grain; x + hull.x <= middle.x; x += grain)
        if ((reached.at(x) & overlapHeights(hull, x, middle)).any())
            return true;
    return false;
}

} // namespace

Cell blockageOf(const scramble::Course& course, const Flights& flights) {
    const Terrain& terrain = course.terrain;
    const Cell end = cellNear(*course.level, flights.barrier());
    const int first = std::max(end.column - longestDeadEnd, 0);
    const int last =
        std::min(end.column + columnsToPass, finalStandingBase(course).value_or(Cell{terrain.columns() - 1, 0}).column);
    const Places reached = placesReached(course, {&flights, 1}, first * cellWidth, flights.furthest.x);

    const auto isSolid = [&](Cell cell) {
        return cell.column < terrain.columns() && terrain.solidAt(cell) != Solid::None;
    };
    const auto through = [&](Way way, Cell cell, int digging) {
        return isSolid(cell) ? Way{way.digging + digging, way.digging == 0 ? cell : way.start} : way;
    };
    // Among equals, the one nearest to where the furthest flight ends.
    const auto isBetter = [&](const Way& one, const Way& other) {
        return std::tuple(one.digging, other.start.column, std::abs(one.start.row - end.row)) <
               std::tuple(other.digging, one.start.column, std::abs(other.start.row - end.row));
    };

    // The lowest row is shallow, and may not hold the ship.
    const int flyableRows = (shipMaxY + flights.hull.y) / cellHeight + 1;
    std::vector<Way> ways(flyableRows);
    for (int column = first; column <= last; ++column) {
        for (int row = 0; row < flyableRows; ++row) {
            const Cell cell{column, row};
            ways[row] =
                !isSolid(cell) && isReached(reached, flights.hull, cell) ? Way{0, cell} : through(ways[row], cell, 1);
        }
        // The ship is two cells long, and wants as much again to climb or dive in.
        const auto climb = [&](int from, int to) {
            const Way way = through(through(ways[from], {column, to}, 2), {column + 1, to}, 2);
            ways[to] = std::min(ways[to], way, isBetter);
        };
        for (int row = 1; row < flyableRows; ++row)
            climb(row - 1, row);
        for (int row = flyableRows - 1; row > 0; --row)
            climb(row, row - 1);
    }

    // A way that is open where the flights end is only too steep for them, and then they end on what is to blame.
    constexpr int shipColumns = 3;
    const Way best = *std::min_element(ways.begin(), ways.end(), isBetter);
    const bool isToBlame = best.digging == 0 ? best.start.column < end.column - shipColumns
                                             : best.digging < Way().digging && best.start.column <= end.column;
    return isToBlame ? best.start : end;
}

} // namespace sortie::flight
