#include "game/scramble/level/terrain.h"

#include "game/scramble/level/metrics.h"

#include <bit>

namespace sortie {

bool startsInRock(const Level& level, Cell start) {
    const Box ship = rulesOf(level).shipBox(shipStart(start));
    for (int column = ship.x / cellWidth; column * cellWidth < ship.right(); ++column)
        for (int row = ship.y / cellHeight; row * cellHeight < ship.bottom(); ++row)
            if (solidHits(solidOf(level.at({column, row})), ship.moved(-column * cellWidth, -row * cellHeight)))
                return true;
    return false;
}

bool hasFloor(const Level& level, Cell cell) {
    const Solid below = solidOf(level.at({cell.column, cell.row + 1}));
    return cell.row >= playRows - 1 ||
           (below != Solid::None && below != Solid::LowerLeft && below != Solid::LowerRight);
}

bool hasCeiling(const Level& level, Cell cell) {
    const Solid above = solidOf(level.at({cell.column, cell.row - 1}));
    return cell.row == 0 || above == Solid::Full || above == Solid::LowerLeft || above == Solid::LowerRight;
}

bool isInverted(const Level& level, Cell cell) {
    return infoOf(level.at(cell)).footing == Footing::GroundOrCeiling && !hasFloor(level, cell) &&
           (cell.row == 0 || solidOf(level.at({cell.column, cell.row - 1})) != Solid::None);
}

Terrain::Terrain(const Level& level)
    : m_nearRows(level.columns()), m_solidRows(level.columns()), m_solids(level.columns()) {
    const int rows = std::min(level.rows(), playRows);
    for (int column = 0; column < level.columns(); ++column) {
        const auto glyphs = level.column(column);
        for (int row = 0; row < rows; ++row) {
            const Solid solid = solidOf(glyphs[row]);
            m_solids[column][row] = solid;
            m_solidRows[column] |= static_cast<std::uint16_t>(int{solid != Solid::None} << row);
        }
        for (int before = std::max(column - 2, 0); before <= column; ++before)
            m_nearRows[before] |= m_solidRows[column];
    }
}

bool Terrain::hitsAnyCell(const Box& box) const {
    if (box.right() <= 0 || box.bottom() <= 0 || box.y >= playRows * cellHeight)
        return false;
    const int firstRow = std::max(box.y, 0) / cellHeight;
    const int lastRow = std::min((box.bottom() - 1) / cellHeight, playRows - 1);
    const unsigned rows = (2U << lastRow) - (1U << firstRow);
    const int lastColumn = std::min((box.right() - 1) / cellWidth, columns() - 1);
    for (int column = std::max(box.x, 0) / cellWidth; column <= lastColumn; ++column) {
        for (unsigned touched = m_solidRows[column] & rows; touched != 0; touched &= touched - 1) {
            const int row = std::countr_zero(touched);
            if (solidHits(m_solids[column][row], box.moved(-column * cellWidth, -row * cellHeight)))
                return true;
        }
    }
    return false;
}

} // namespace sortie
