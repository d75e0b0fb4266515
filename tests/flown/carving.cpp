#include "tests/flown/carving.h"

#include "game/scramble/level/terrain.h"

namespace sortie::test {
namespace {

constexpr std::array rockShapes{Glyph::Ground,       Glyph::Rising,      Glyph::Falling,
                                Glyph::HangingRight, Glyph::HangingLeft, Glyph::HalfWall};

} // namespace

Carving::Carving(int columns) : m_columns(columns), m_touched(static_cast<std::size_t>(columns) * playRows) {}

void Carving::cut(const Box& box) {
    for (int column = std::max(box.x, 0) / cellWidth; column <= std::min(box.right() / cellWidth, m_columns - 1);
         ++column)
        for (int row = std::max(box.y, 0) / cellHeight; row <= std::min(box.bottom() / cellHeight, playRows - 1); ++row)
            for (std::size_t shape = 0; shape < rockShapes.size(); ++shape)
                if (solidHits(solidOf(rockShapes[shape]), box.moved(-column * cellWidth, -row * cellHeight)))
                    m_touched[column * playRows + row] |= 1U << shape;
}

Level Carving::level(Random& random) const {
    Level level(m_columns);
    for (int column = 0; column < m_columns; ++column) {
        for (int row = 0; row < playRows; ++row) {
            const unsigned touched = m_touched[column * playRows + row];
            for (std::size_t shape = 0; shape < rockShapes.size(); ++shape) {
                if ((touched >> shape & 1U) == 0 && (shape == 0 || random.percent(80))) {
                    level.set({column, row}, rockShapes[shape]);
                    break;
                }
            }
        }
    }
    return level;
}

} // namespace sortie::test
