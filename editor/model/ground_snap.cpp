#include "editor/model/ground_snap.h"

#include <optional>

namespace sortie {
namespace {

/// The air next to the first rock in the direction `down`, which is 1 for the ground and -1 for a ceiling.
std::optional<Cell> restingPlace(const Level& level, Cell cell, int down) {
    const auto solid = [&](int row) { return solidOf(level.at({cell.column, row})) != Solid::None; };
    const auto inLevel = [&](int row) { return row >= 0 && row < level.rows(); };
    int row = cell.row;
    while (solid(row))
        row -= down;
    if (!inLevel(row)) {
        // That rock is the other side, so the surface meant is the one opposite.
        row = cell.row;
        while (solid(row))
            row += down;
    }
    for (; inLevel(row) && inLevel(row + down); row += down)
        if (solid(row + down))
            return Cell{cell.column, row};
    return std::nullopt;
}

} // namespace

void standOnGround(LevelEdit& edit, Cell cell, Glyph target, Cell pressed) {
    const Level& level = edit.level();
    const Footing footing = infoOf(target).footing;
    const auto floor = footing != Footing::Ceiling ? restingPlace(level, cell, 1) : std::nullopt;
    const auto roof = footing != Footing::Ground ? restingPlace(level, cell, -1) : std::nullopt;
    const bool hangs = roof && (!floor || std::abs(roof->row - cell.row) < std::abs(floor->row - cell.row));
    const std::optional<Cell> place = hangs ? roof : floor;
    if (!place) {
        edit.set(cell, target);
        return;
    }
    const Cell rock{place->column, place->row + (hangs ? -1 : 1)};
    const Glyph facing = hangs ? flippedVertically(level.at(rock)) : level.at(rock);
    const bool slope = facing == Glyph::Rising || facing == Glyph::Falling;
    if ((slope && cell != pressed) || markerNumber(level.at(*place)) != 0)
        return;
    if (slope)
        edit.set(rock, Glyph::Ground);
    edit.set(*place, target);
}

} // namespace sortie
