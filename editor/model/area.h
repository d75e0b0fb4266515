#pragma once

#include "game/scramble/level/level.h"

#include <algorithm>

namespace sortie {

/// A rectangle of cells, both ends included.
struct Area {
    int left = 0;
    int top = 0;
    int right = -1;
    int bottom = -1;

    static constexpr Area between(Cell a, Cell b) {
        return {std::min(a.column, b.column), std::min(a.row, b.row), std::max(a.column, b.column),
                std::max(a.row, b.row)};
    }
    static constexpr Area ofColumns(int first, int last) { return {first, 0, last, maxRows - 1}; }
    static Area of(const Level& level) { return {0, 0, level.columns() - 1, level.rows() - 1}; }

    constexpr int columns() const { return right - left + 1; }
    constexpr int rows() const { return bottom - top + 1; }
    constexpr bool empty() const { return right < left || bottom < top; }
    constexpr Cell topLeft() const { return {left, top}; }
    constexpr bool holds(Cell cell) const {
        return cell.column >= left && cell.column <= right && cell.row >= top && cell.row <= bottom;
    }
    constexpr Area movedBy(int across, int down) const {
        return {left + across, top + down, right + across, bottom + down};
    }
    constexpr Area movedTo(Cell corner) const { return movedBy(corner.column - left, corner.row - top); }
    constexpr Area within(const Area& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }

    /// Column by column, as levels are stored.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (int column = left; column <= right; ++column)
            for (int row = top; row <= bottom; ++row)
                visit(Cell{column, row});
    }

    bool operator==(const Area&) const = default;
};

} // namespace sortie
