#include "game/small_games/shoplifter/store.h"

#include <cstdlib>

namespace sortie::shoplifter {
namespace {

/// The shelves along the two outer walls run on past the cross aisle.
bool hasShelving(Point cell) {
    const bool crossAisle = cell.y >= 12 && cell.y <= 14 && cell.x > 1 && cell.x < storeWidth - 2;
    return Box{0, 6, storeWidth, 16}.holds(cell) && !crossAisle;
}

std::size_t indexOf(Point cell) {
    return cell.y * storeWidth + cell.x;
}

} // namespace

bool isDisplay(Point cell) {
    return hasShelving(cell) && (cell.x % aisleSpacing == 1 || cell.x % aisleSpacing == 6);
}

bool isShelfWall(Point cell) {
    return hasShelving(cell) && (cell.x % aisleSpacing == 0 || cell.x % aisleSpacing == 7);
}

bool boyMayStand(Point place) {
    const bool inAisle = place.x % aisleSpacing == 2 || place.x % aisleSpacing == 3;
    return Box{2, 5, 34, 16}.holds(place) && (inAisle || place.y == 12);
}

bool facesAisle(int x) {
    return x % aisleSpacing >= 1 && x % aisleSpacing <= 4;
}

bool guardSees(int guardX, int boyX) {
    return facesAisle(guardX) && facesAisle(boyX) && std::abs(guardX - boyX) < 4;
}

Goods::Goods() {
    for (int y = 0; y < storeHeight; ++y)
        for (int x = 0; x < storeWidth; ++x)
            m_cells[indexOf({x, y})] = isDisplay({x, y});
}

bool Goods::has(Point cell) const {
    return isDisplay(cell) && m_cells[indexOf(cell)];
}

bool Goods::take(Point cell) {
    if (!has(cell))
        return false;
    m_cells.reset(indexOf(cell));
    return true;
}

} // namespace sortie::shoplifter
