#include "editor/model/starter_level.h"

#include <initializer_list>

namespace sortie {

Level starterLevel() {
    Level level(120);
    for (int column = 0; column < level.columns(); ++column)
        for (int row = playRows - 2; row < playRows; ++row)
            level.set({column, row}, Glyph::Ground);
    level.set({0, 5}, markerGlyph(1));
    return level;
}

Level wideStarterLevel() {
    constexpr int groundRow = playRows - 2;
    Level level = starterLevel();
    level.settings.wide = true;
    const auto raiseHill = [&](int first, int last, int height) {
        for (int step = 0; step < height; ++step) {
            const int row = groundRow - 1 - step;
            for (int column = first + step; column <= last - step; ++column)
                level.set({column, row}, Glyph::Ground);
            level.set({first + step, row}, Glyph::Rising);
            level.set({last - step, row}, Glyph::Falling);
        }
    };
    const auto stand = [&](Glyph target, std::initializer_list<int> columns) {
        for (const int column : columns) {
            int row = groundRow;
            while (level.at({column, row}) != Glyph::Sky)
                --row;
            level.set({column, row}, target);
        }
    };
    raiseHill(19, 28, 2);
    raiseHill(62, 76, 4);
    stand(Glyph::Tank, {23, 44, 82, 104});
    stand(Glyph::Missile, {34, 37, 92});
    stand(Glyph::Turret, {69});
    level.set({52, 7}, Glyph::Shield);
    level.set({98, 6}, Glyph::Squadron);
    return level;
}

} // namespace sortie
