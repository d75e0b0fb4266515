#include "game/scramble/generator/plot.h"

#include <algorithm>

namespace sortie::generator {

int Plot::summitAt(int column) const {
    return m_tuning.summit - 2 + std::min(3 * column / m_width, 2);
}

bool Plot::isEmpty(Cell topLeft, int columns, int rows) const {
    for (int column = topLeft.column; column < topLeft.column + columns; ++column)
        for (int row = topLeft.row; row < topLeft.row + rows; ++row)
            if (row < 0 || row >= playRows || at({column, row}) != Glyph::Sky)
                return false;
    return true;
}

void Plot::set(Cell cell, Glyph glyph) {
    if (cell.column >= 0 && cell.column < m_width)
        m_level->set({m_firstColumn + cell.column, cell.row}, glyph);
}

void Plot::fill(Cell topLeft, int columns, int rows, Glyph glyph) {
    for (int column = 0; column < columns; ++column)
        for (int row = 0; row < rows; ++row)
            set({topLeft.column + column, topLeft.row + row}, glyph);
}

void Plot::drawGround(const Profile& ground) {
    drawRock(ground, false);
}

void Plot::drawCeiling(const Profile& ceiling) {
    drawRock(ceiling, true);
}

void Plot::drawRock(const Profile& profile, bool hanging) {
    for (int column = 0; column < profile.width(); ++column) {
        const int left = profile.at(column);
        const int right = profile.at(column + 1);
        const int thickness = std::max(left, right);
        const Glyph surface = left == right ? Glyph::Ground : left < right ? Glyph::Rising : Glyph::Falling;
        for (int depth = 0; depth < thickness; ++depth) {
            const Glyph glyph = depth == thickness - 1 ? surface : Glyph::Ground;
            set({column, hanging ? depth : playRows - 1 - depth}, hanging ? flippedVertically(glyph) : glyph);
        }
    }
}

void Plot::drawIsland(Cell topLeft, int columns, int rows) {
    for (int row = 0; row < rows; ++row) {
        const int inset = std::max(row - 1, 0);
        const int span = columns - 2 * inset;
        if (span < 2)
            return;
        const Cell left{topLeft.column + inset, topLeft.row + row};
        fill(left, span, 1, Glyph::Ground);
        set(left, row == 0 ? Glyph::Rising : Glyph::HangingRight);
        set({left.column + span - 1, left.row}, row == 0 ? Glyph::Falling : Glyph::HangingLeft);
    }
}

} // namespace sortie::generator
