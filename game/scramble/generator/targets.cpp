#include "game/scramble/generator/targets.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace sortie::generator {
namespace {

constexpr int mysterySpacing = 45;
/// A restart must not begin over a missile.
constexpr int firstMissileColumn = 6;

bool isAir(const Plot& plot, int column, int row) {
    return solidOf(plot.at({column, row})) == Solid::None;
}

/// The way from the rock into the air, in rows.
int outwardOf(Footing footing) {
    return footing == Footing::Ceiling ? 1 : -1;
}

/// A bomb drifts four columns in seven rows.
bool canBeBombed(const Plot& plot, Cell cell) {
    for (int rise = 1; rise <= 7; ++rise) {
        const int column = cell.column - rise * 4 / 7;
        if (!isAir(plot, column, cell.row - rise) || !isAir(plot, column - 1, cell.row - rise))
            return false;
    }
    return true;
}

/// How well a glyph would stand in a cell, or nothing if it cannot.
std::optional<int> siteMerit(const Plot& plot, Cell cell, Glyph glyph) {
    if (!isFreeSite(plot, cell))
        return std::nullopt;
    const int waysToHit = int{canBeShotFromLeft(plot, cell)} + int{canBeBombed(plot, cell)};
    if (waysToHit == 0 && glyph != Glyph::Missile)
        return std::nullopt;
    const bool clearOfEdges =
        isFreeSite(plot, {cell.column - 1, cell.row}) && isFreeSite(plot, {cell.column + 1, cell.row});
    // A mystery is a prize for the high ground.
    return (clearOfEdges ? 4 : 0) + (glyph == Glyph::Mystery ? 3 * (playRows - cell.row) : waysToHit);
}

std::optional<Cell> bestSiteNear(const Plot& plot, int wanted, int reach, int firstColumn, Glyph glyph) {
    std::optional<Cell> best;
    int bestMerit = 0;
    for (int column = std::max(wanted - reach, firstColumn); column <= wanted + reach; ++column) {
        for (int row = 2; row < playRows - 1; ++row) {
            const std::optional<int> merit = siteMerit(plot, {column, row}, glyph);
            const int distance = std::abs(column - wanted);
            if (merit && (!best || *merit - distance > bestMerit)) {
                best = Cell{column, row};
                bestMerit = *merit - distance;
            }
        }
    }
    return best;
}

/// One for every `spacing` columns on average, in rows of up to `longestRow`.
void spread(Plot& plot, Glyph glyph, int spacing, int longestRow, int firstColumn) {
    for (int due = std::min(spacing, plot.width()) / 2; due < plot.width();) {
        const std::optional<Cell> site = bestSiteNear(plot, due, spacing / 2 + 2, firstColumn, glyph);
        const int wanted = plot.roll(1, longestRow);
        int placed = 0;
        for (; site && placed < wanted; ++placed) {
            const Cell cell{site->column + 2 * placed, site->row};
            if (!siteMerit(plot, cell, glyph))
                break;
            plot.set(cell, glyph);
        }
        due += placed == 0 ? 3 : placed * spacing;
    }
}

} // namespace

bool isFreeSite(const Plot& plot, Cell cell, Footing footing) {
    const int out = outwardOf(footing);
    const auto taken = [&](int side) { return roleOf(plot.at({cell.column + side, cell.row})) == Role::Target; };
    return cell.column < plot.width() && plot.at(cell) == Glyph::Sky && isAir(plot, cell.column, cell.row + out) &&
           solidOf(plot.at({cell.column, cell.row - out})) == Solid::Full && !taken(-1) && !taken(1);
}

bool canBeShotFromLeft(const Plot& plot, Cell cell, Footing footing) {
    for (int column = cell.column - 5; column < cell.column; ++column)
        if (!isAir(plot, column, cell.row) || !isAir(plot, column, cell.row + outwardOf(footing)))
            return false;
    return true;
}

void placeTargets(Plot& plot, int missileSpacing) {
    spread(plot, Glyph::Tank, plot.tuning().tankSpacing, 2, 0);
    spread(plot, Glyph::Mystery, mysterySpacing, 1, 0);
    if (missileSpacing > 0)
        spread(plot, Glyph::Missile, missileSpacing, 3, firstMissileColumn);
}

} // namespace sortie::generator
