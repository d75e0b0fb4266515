#pragma once

#include "game/scramble/level/level.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace sortie {

/// Whether a box, in a cell's own coordinates, shares area with the cell's solid part.
constexpr bool solidHits(Solid solid, const Box& box) {
    const int left = std::max(box.x, 0);
    const int right = std::min(box.right(), cellWidth);
    const int top = std::max(box.y, 0);
    const int bottom = std::min(box.bottom(), cellHeight);
    if (left >= right || top >= bottom)
        return false;
    switch (solid) {
    case Solid::None:
        return false;
    case Solid::Full:
        return true;
    case Solid::UpperHalf:
        return top < cellHeight / 2;
    case Solid::LowerRight:
        return right * cellHeight + bottom * cellWidth > cellWidth * cellHeight;
    case Solid::LowerLeft:
        return bottom * cellWidth > left * cellHeight;
    case Solid::UpperRight:
        return right * cellHeight > top * cellWidth;
    case Solid::UpperLeft:
        return left * cellHeight + top * cellWidth < cellWidth * cellHeight;
    }
    return false;
}

/// Whether a ship that starts from the cell touches rock.
bool startsInRock(const Level& level, Cell start);

/// Whether there is something flat for the thing in a cell to stand on, or to hang from. The field's edges count.
bool hasFloor(const Level& level, Cell cell);
bool hasCeiling(const Level& level, Cell cell);
/// Whether the thing in a cell is upside down, under a ceiling.
bool isInverted(const Level& level, Cell cell);

/// The solid part of a level's rows in play, packed for collision. Everything outside it is sky.
class Terrain {
public:
    explicit Terrain(const Level& level);

    int columns() const { return static_cast<int>(m_solidRows.size()); }
    /// Bit n is set if row n of the column has any solid part. The column must exist, here and in solidAt.
    std::uint16_t solidRows(int column) const { return m_solidRows[column]; }
    Solid solidAt(Cell cell) const { return m_solids[cell.column][cell.row]; }

    bool hits(const Box& box) const {
        // Most boxes are small and in open air, which one look settles.
        const auto column = static_cast<unsigned>(box.x) / cellWidth;
        if (column < m_nearRows.size() && box.width <= 2 * cellWidth && box.y >= 0 &&
            box.bottom() < playRows * cellHeight) {
            const unsigned rows = (2U << box.bottom() / cellHeight) - (1U << box.y / cellHeight);
            if ((m_nearRows[column] & rows) == 0)
                return false;
        }
        return hitsAnyCell(box);
    }
    bool holds(Point point) const { return hits({point.x, point.y, 1, 1}); }

private:
    bool hitsAnyCell(const Box& box) const;

    std::vector<std::uint16_t> m_nearRows; ///< The solid rows of a column and the two after it.
    std::vector<std::uint16_t> m_solidRows;
    std::vector<std::array<Solid, playRows>> m_solids;
};

} // namespace sortie
