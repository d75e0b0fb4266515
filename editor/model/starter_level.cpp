#include "editor/model/starter_level.h"

namespace sortie {

Level starterLevel() {
    Level level(120);
    for (int column = 0; column < level.columns(); ++column)
        for (int row = playRows - 2; row < playRows; ++row)
            level.set({column, row}, Glyph::Ground);
    level.set({0, 5}, markerGlyph(1));
    return level;
}

} // namespace sortie
