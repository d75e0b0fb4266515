#include "editor/model/joins.h"

#include "editor/model/landscape.h"
#include "game/scramble/level/terrain.h"

#include <cstdlib>
#include <tuple>

namespace sortie {
namespace {

constexpr int shipColumns = 3;

/// How many columns of open air a row has from a cell on, up to what a new ship needs to get its bearings.
int runway(const Level& level, Cell cell) {
    constexpr int enough = 8;
    int length = 0;
    while (length < enough && solidOf(level.at({cell.column + length, cell.row})) == Solid::None)
        ++length;
    return length;
}

} // namespace

void fitJoin(LevelEdit& edit, int column) {
    const Level& level = edit.level();
    if (column <= 0 || column >= level.columns())
        return;
    for (const Surface surface : {Surface::Skyline, Surface::Ceiling}) {
        const int air = std::max(airAt(level, column - 1, surface).right, airAt(level, column, surface).left);
        // A line of no length, which is all flanks.
        shapeLandscape(edit, level, {.surface = surface, .firstColumn = column, .air = {air}},
                       column - Profile::longestFlank, column + Profile::longestFlank);
    }
    freeStarts(edit, Area::ofColumns(column - 1, column - 1));
}

void placeStart(LevelEdit& edit, Cell near, Glyph start) {
    const Level& level = edit.level();
    const auto merit = [&](Cell cell) {
        return std::tuple(markerNumber(level.at(cell)) == 0, level.at(cell) == Glyph::Sky, !startsInRock(level, cell),
                          runway(level, cell), -std::abs(cell.row - near.row));
    };
    Cell best{near.column, 0};
    for (Cell cell = best; cell.row < playRows; ++cell.row)
        if (merit(cell) > merit(best))
            best = cell;
    edit.set(best, start);
}

void freeStarts(LevelEdit& edit, Area columns) {
    const Level& level = edit.level();
    edit.withinReach({columns.left - shipColumns, 0, columns.right, playRows - 1}).forEach([&](Cell cell) {
        const Glyph glyph = level.at(cell);
        if ((markerNumber(glyph) != 0 || glyph == Glyph::Checkpoint) && startsInRock(level, cell)) {
            edit.set(cell, Glyph::Sky);
            placeStart(edit, cell, glyph);
        }
    });
}

} // namespace sortie
