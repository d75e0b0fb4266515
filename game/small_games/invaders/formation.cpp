#include "game/small_games/invaders/formation.h"

#include <algorithm>

namespace sortie::invaders {
namespace {

constexpr double spacing = 40;
constexpr double invaderWidth = 31;
constexpr double invaderHeight = 39;
constexpr double dropHeight = 30;
constexpr double turnFactor = -1.15;

} // namespace

Formation::Formation(int columns, int rows, int look) : m_look(look) {
    for (int column = 0; column < columns; ++column)
        for (int row = 0; row < rows; ++row)
            m_survivors.push_back({column, row});
}

void Formation::move() {
    m_corner.x += m_speed;
    if (m_dropsNext)
        m_corner.y += dropHeight;
    // Only the wall ahead counts, so it cannot turn twice at one.
    m_dropsNext = m_speed > 0 ? box().right() >= fieldWidth : box().x <= 0;
    if (m_dropsNext)
        m_speed *= turnFactor;
}

void Formation::remove(Cell place) {
    std::erase(m_survivors, place);
}

BoxF Formation::invader(Cell place) const {
    return {m_corner.x + place.column * spacing, m_corner.y + place.row * spacing, invaderWidth, invaderHeight};
}

BoxF Formation::box() const {
    const auto [highest, lowest] = std::ranges::minmax(m_survivors, {}, &Cell::row);
    const int first = m_survivors.front().column;
    const BoxF corner = invader({first, highest.row});
    return {corner.x, corner.y, (m_survivors.back().column - first + 1) * spacing,
            (lowest.row - highest.row + 1) * spacing};
}

} // namespace sortie::invaders
