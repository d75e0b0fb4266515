#pragma once

#include "game/core/geometry.h"

#include <bitset>

/// The floor plan, in cells. A figure's place is its top-left cell.
namespace sortie::shoplifter {

inline constexpr int storeWidth = 40;
inline constexpr int storeHeight = 23;
inline constexpr int figureSize = 3;
inline constexpr int aisleSpacing = 8;

/// Whether a good belongs there, taken or not.
bool isDisplay(Point cell);
bool isShelfWall(Point cell);
bool boyMayStand(Point place);
/// Whether a figure at that x is in line with an aisle.
bool facesAisle(int x);
bool guardSees(int guardX, int boyX);

/// The goods that are still on the shelves.
class Goods {
public:
    /// A full store.
    Goods();

    bool has(Point cell) const;
    /// False if there is none.
    bool take(Point cell);
    int count() const { return static_cast<int>(m_cells.count()); }

private:
    std::bitset<storeWidth * storeHeight> m_cells;
};

} // namespace sortie::shoplifter
