#include "editor/model/ground_snap.h"

#include "editor/model/area_edits.h"
#include "game/scramble/level/terrain.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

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

/// Where a target comes to rest, and the rock that holds it there.
struct Seat {
    Cell cell;
    Cell rock;
};

std::optional<Seat> seatFor(const Level& level, Cell cell, Glyph target) {
    const Footing footing = infoOf(target).footing;
    const auto floor = footing != Footing::Ceiling ? restingPlace(level, cell, 1) : std::nullopt;
    const auto roof = footing != Footing::Ground ? restingPlace(level, cell, -1) : std::nullopt;
    if (roof && (!floor || std::abs(roof->row - cell.row) < std::abs(floor->row - cell.row)))
        return Seat{*roof, {cell.column, roof->row - 1}};
    if (floor)
        return Seat{*floor, {cell.column, floor->row + 1}};
    return std::nullopt;
}

bool isFlat(const Level& level, const Seat& seat) {
    return seat.rock.row < seat.cell.row ? hasCeiling(level, seat.cell) : hasFloor(level, seat.cell);
}

void putInSeat(LevelEdit& edit, const Seat& seat, Glyph target) {
    if (!isFlat(edit.level(), seat))
        edit.set(seat.rock, edit.level().at(seat.rock) == Glyph::HalfWall ? Glyph::Wall : Glyph::Ground);
    edit.set(seat.cell, target);
}

/// The targets of an area that have none of its rock in their column.
std::vector<std::pair<Cell, Glyph>> looseTargetsIn(const Level& level, Area area) {
    std::vector<std::pair<Cell, Glyph>> loose;
    for (int column = area.left; !area.empty() && column <= area.right; ++column) {
        const auto glyphs = level.column(column).subspan(area.top, area.rows());
        if (std::ranges::any_of(glyphs, [](Glyph glyph) { return solidOf(glyph) != Solid::None; }))
            continue;
        for (Cell cell{column, area.top}; cell.row <= area.bottom; ++cell.row)
            if (roleOf(level.at(cell)) == Role::Target)
                loose.emplace_back(cell, level.at(cell));
    }
    return loose;
}

} // namespace

void standOnGround(LevelEdit& edit, Cell cell, Glyph target, Cell pressed) {
    const Level& level = edit.level();
    const std::optional<Seat> seat = seatFor(level, cell, target);
    if (!seat)
        edit.set(cell, target);
    else if ((cell == pressed || isFlat(level, *seat)) && markerNumber(level.at(seat->cell)) == 0)
        putInSeat(edit, *seat, target);
}

void liftTarget(LevelEdit& edit, Cell cell, Glyph target) {
    const std::optional<Seat> seat = seatFor(edit.level(), cell, target);
    if (seat && roleOf(edit.level().at(seat->cell)) == Role::Target)
        edit.set(seat->cell, Glyph::Sky);
}

Area moveAndSnap(LevelEdit& edit, Area source, Area target, bool copies) {
    if (target == source)
        return target;
    const int across = target.left - source.left;
    const int down = target.top - source.top;
    const Area part = edit.withinReach(target).movedBy(-across, -down);
    const auto loose = looseTargetsIn(edit.level(), part);
    // They are taken out of the move, or they would cut holes in the rock that they are dropped on.
    for (const auto& [cell, glyph] : loose)
        edit.set(cell, Glyph::Sky);
    const Level rest = loose.empty() ? Level() : copyBlock(edit.level(), part);
    moveArea(edit, source, target, copies);
    for (const auto& [cell, glyph] : loose)
        if (copies && edit.level().at(cell) == Glyph::Sky)
            edit.set(cell, glyph);

    std::set<int> falls;
    for (const auto& [cell, glyph] : loose) {
        const Cell dropped{cell.column + across, cell.row + down};
        const std::optional<Seat> seat = seatFor(edit.level(), dropped, glyph);
        const bool lands = seat && edit.level().at(seat->cell) == Glyph::Sky;
        lands ? putInSeat(edit, *seat, glyph) : edit.set(dropped, glyph);
        falls.insert(lands ? seat->cell.row - dropped.row : 0);
    }
    const bool fellAsOne = falls.size() == 1 && rest == Level(rest.columns(), rest.rows());
    return fellAsOne ? target.movedBy(0, *falls.begin()) : target;
}

} // namespace sortie
