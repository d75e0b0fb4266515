#include "game/core/random.h"
#include "tests/bench/bench.h"

#include <algorithm>

namespace sortie::bench {

Level rollingLevel(int columns, std::uint32_t seed) {
    Random random(seed);
    Level level(columns);
    int surface = 13;
    for (int column = 0; column < columns; ++column) {
        const int next = std::clamp(surface + random.between(-2, 2) / 2, 9, 14);
        for (int row = std::max(surface, next); row < playRows; ++row)
            level.set({column, row}, Glyph::Ground);
        if (next != surface)
            level.set({column, std::min(surface, next)}, next < surface ? Glyph::Rising : Glyph::Falling);
        else if (random.percent(45))
            level.set({column, surface - 1}, random.percent(40) ? Glyph::Tank : Glyph::Missile);
        if (column / 60 % 2 == 1)
            level.set({column, 0}, Glyph::Ground);
        surface = next;
    }
    for (int number = 1; number <= stageCount; ++number)
        level.set({(number - 1) * columns / stageCount, 4}, markerGlyph(number));
    return level;
}

} // namespace sortie::bench
