#pragma once

#include "game/core/random.h"
#include "game/scramble/level/level.h"

#include <QtGlobal>

#include <algorithm>
#include <memory>

namespace sortie::test {

/// How many random levels to try. SORTIE_ROUNDS multiplies the usual number, for a long run.
inline int rounds(int usual) {
    return usual * std::max(qEnvironmentVariableIntValue("SORTIE_ROUNDS"), 1);
}

/// Both corners included.
inline void paint(Level& level, Cell first, Cell last, Glyph glyph = Glyph::Ground) {
    for (int column = first.column; column <= last.column; ++column)
        for (int row = first.row; row <= last.row; ++row)
            level.set({column, row}, glyph);
}

/// Ground from row 13 down, and marker 1 at the left edge.
inline Level plain(int columns, bool wide = false) {
    Level level(columns);
    level.settings.wide = wide;
    paint(level, {0, 13}, {columns - 1, 15});
    level.set({0, 4}, markerGlyph(1));
    return level;
}

/// Scattered rock of every shape, ledges, walls with gaps, and up to three markers. It has no targets.
inline Level maze(int columns, Random& random, bool wide = false) {
    constexpr std::array rocks{Glyph::Ground,       Glyph::Rising,      Glyph::Falling,
                               Glyph::HangingRight, Glyph::HangingLeft, Glyph::HalfWall};
    const auto anyRock = [&] { return rocks[random.between(0, rocks.size() - 1)]; };
    Level level(columns);
    level.settings.wide = wide;
    const int density = random.between(3, 24);
    for (int column = 0; column < columns; ++column) {
        const bool wall = random.percent(6);
        for (int row = 0; row < playRows; ++row) {
            if (random.percent(wall ? 80 : density))
                level.set({column, row}, anyRock());
            if (random.between(0, 150) == 0)
                paint(level, {column, row}, {column + random.between(3, 14), row});
        }
    }
    for (int number = random.between(1, 3); number > 0; --number) {
        const Cell cell{random.between(0, columns / 2), random.between(0, playRows - 1)};
        if (random.percent(85))
            paint(level, cell, {cell.column + 3, cell.row}, Glyph::Sky);
        level.set(cell, markerGlyph(number));
    }
    return level;
}

inline std::shared_ptr<const Level> shared(Level level) {
    return std::make_shared<const Level>(std::move(level));
}

} // namespace sortie::test
