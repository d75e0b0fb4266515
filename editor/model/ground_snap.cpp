#include "editor/model/ground_snap.h"

#include <optional>

namespace sortie {
namespace {

std::optional<Cell> standingPlace(const Level& level, Cell cell) {
    const auto solid = [&](int row) { return solidOf(level.at({cell.column, row})) != Solid::None; };
    int row = cell.row;
    while (solid(row))
        --row;
    if (row < 0) {
        // That rock is the ceiling, so the ground meant is the one under it.
        row = cell.row;
        while (solid(row))
            ++row;
    }
    for (; row + 1 < level.rows(); ++row)
        if (solid(row + 1))
            return Cell{cell.column, row};
    return std::nullopt;
}

} // namespace

void standOnGround(LevelEdit& edit, Cell cell, Glyph target, Cell pressed) {
    const std::optional<Cell> place = standingPlace(edit.level(), cell);
    if (!place) {
        edit.set(cell, target);
        return;
    }
    const Cell below{place->column, place->row + 1};
    const bool slope = edit.level().at(below) == Glyph::Rising || edit.level().at(below) == Glyph::Falling;
    if ((slope && cell != pressed) || markerNumber(edit.level().at(*place)) != 0)
        return;
    if (slope)
        edit.set(below, Glyph::Ground);
    edit.set(*place, target);
}

} // namespace sortie
