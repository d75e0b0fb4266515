#include "game/scramble/scenery/level_shapes.h"

#include "game/scramble/level/metrics.h"
#include "game/scramble/level/terrain.h"
#include "game/scramble/scenery/looks.h"
#include "game/scramble/scenery/terrain_tiles.h"

#include <cmath>

namespace sortie::scramble {
namespace {

template <typename Visit>
void forCellsIn(const Level& level, const BoxF& window, Visit visit) {
    const auto index = [](double place, int size) { return static_cast<int>(std::floor(place / size)); };
    const int lastRow = std::min(index(window.bottom(), cellHeight), level.rows() - 1);
    const int lastColumn = std::min(index(window.right(), cellWidth), level.columns() - 1);
    for (int column = std::max(index(window.x, cellWidth), 0); column <= lastColumn; ++column)
        for (int row = std::max(index(window.y, cellHeight), 0); row <= lastRow; ++row)
            if (const Glyph glyph = level.column(column)[row]; glyph != Glyph::Sky)
                visit(Cell{column, row}, glyph);
}

} // namespace

void drawStageSkies(Picture& picture, const Level& level, const Stages& stages, const BoxF& window) {
    constexpr double horizon = playRows * cellHeight;
    const auto& all = stages.all();
    double left = window.x;
    for (std::size_t index = 0; left < window.right(); ++index) {
        const double right =
            index + 1 < all.size() ? std::min(1.0 * cornerOf(all[index + 1].marker).x, window.right()) : window.right();
        const LookPalette& palette = paletteOf(level.settings.lookOf(all.empty() ? 1 : all[index].number));
        const Colour low = mixed(palette.skyTop, palette.skyBottom, 0.7);
        picture.add(Fill{{left, window.y, right - left, -window.y}, palette.skyTop});
        picture.add(Fill{{left, horizon, right - left, window.bottom() - horizon}, low});
        picture.add(Fill{{left, 0, right - left, horizon}, palette.skyTop, low});
        left = std::max(left, right);
    }
}

void drawTerrain(Picture& picture, const Level& level, const Stages& stages, const BoxF& window) {
    forCellsIn(level, window, [&](Cell cell, Glyph glyph) {
        if (roleOf(glyph) == Role::Terrain)
            drawTile(picture, level, stages, cell);
    });
}

void drawObjects(Picture& picture, const Level& level, const BoxF& window) {
    // Some are wider than their cell.
    const BoxF near{window.x - cellWidth, window.y, window.width + 2 * cellWidth, window.height};
    forCellsIn(level, near, [&](Cell cell, Glyph glyph) {
        if (roleOf(glyph) != Role::Terrain)
            picture.add(Sprite{infoOf(glyph).sprite, exact(infoOf(glyph).picture.moved(cornerOf(cell))),
                               isInverted(level, cell) ? 180.0 : 0, rulesOf(level).plays(glyph) ? 1 : 0.35});
    });
}

void renderOverview(const Level& level, const Stages& stages, Pixels image) {
    for (int x = 0; x < image.width; ++x) {
        const int column = static_cast<int>(std::int64_t{x} * level.columns() / image.width);
        const LookPalette& palette = paletteOf(level.settings.lookOf(stages.numberAt(column)));
        bool airAbove = false;
        for (int y = 0; y < image.height; ++y) {
            const Glyph glyph = level.at({column, y * playRows / image.height});
            const Role role = roleOf(glyph);
            Colour colour = mixed(palette.skyTop, palette.skyBottom, 0.5 * y / image.height);
            if (role == Role::Terrain)
                colour = airAbove ? palette.rim : mixed(palette.soil, palette.crust, glyph == Glyph::Wall ? 0 : 0.35);
            else if (role == Role::Target || role == Role::Flyer)
                colour = mixed(colour, glyph == Glyph::Tank ? 0xffffd23e : 0xffffffff, 0.75);
            airAbove = role != Role::Terrain;
            image.data[y * image.width + x] = colour;
        }
    }
}

} // namespace sortie::scramble
