#include "game/scramble/scenery/terrain_tiles.h"

#include "game/core/random.h"
#include "game/scramble/scenery/looks.h"
#include "game/scramble/scenery/rock_depth.h"
#include "game/scramble/scenery/rock_grain.h"
#include "game/scramble/scenery/tile_details.h"

#include <bit>
#include <cmath>
#include <numbers>
#include <unordered_map>

namespace sortie::scramble {
namespace {

constexpr int blendColumns = 4; ///< One stage's colours turn into the next's over this many.

/// `sharpness` is in device pixels for each world pixel, so that the bands' borders are one device pixel soft.
Colour rockColour(const LookPalette& palette, float x, float y, float depth, float wave, float sharpness) {
    const float crustDepth = isBuilt(palette.grain) ? 4.5F : 5.5F + wave;
    const Colour inside =
        withGrain(mixed(palette.soil, palette.rock, (depth - crustDepth) / (RockDepth::deep - 2 - crustDepth)), palette,
                  x, y, sharpness);
    if (depth > crustDepth + 2)
        return inside;
    const Colour band = mixed(palette.rim, palette.crust, (depth - 1.5F) * sharpness + 0.5F);
    return mixed(band, inside, (depth - crustDepth) * sharpness + 0.5F);
}

Colour wallColour(const LookPalette& palette, float depth, float sharpness) {
    const Colour face = mixed(mixed(palette.wall, palette.crust, 0.3), palette.wall, depth / 8);
    return mixed(mixed(palette.rim, palette.crust, 0.35), face, (depth - 1.6F) * sharpness + 0.5F);
}

const RockDepth& depthsOf(const TileLook& look) {
    constexpr std::size_t mostKept = 4096;
    thread_local std::unordered_map<std::uint32_t, RockDepth> known;
    if (known.size() > mostKept)
        known.clear();
    Neighbourhood neighbourhood;
    for (int index = 0; index < 9; ++index)
        neighbourhood[index] = look.solid(index);
    return known.try_emplace(look.solids, neighbourhood).first->second;
}

void renderTile(std::uint64_t key, Pixels tile) {
    const auto look = std::bit_cast<TileLook>(key);
    const RockDepth& depths = depthsOf(look);
    const LookPalette& palette = paletteOf(static_cast<Look>(look.own));
    const bool fillsCell = look.solid(4) == Solid::Full;
    const float sharpness = static_cast<float>(tile.width) / cellWidth;
    for (int x = 0; x < tile.width; ++x) {
        const float across = (x + 0.5F) / tile.width;
        // A whole number of waves in each cell, so that they meet at its sides.
        const float wave = std::sin(across * 4 * std::numbers::pi_v<float>);
        const float blend = (look.columnsIntoStage + across) / blendColumns;
        for (int y = 0; y < tile.height; ++y) {
            const float down = (y + 0.5F) * cellHeight / tile.height;
            const float depth = depths.at(across * cellWidth, down);
            const auto colourIn = [&](const LookPalette& colours) {
                return look.masonry ? wallColour(colours, depth, sharpness)
                                    : rockColour(colours, across * cellWidth, down, depth, wave, sharpness);
            };
            Colour colour = colourIn(palette);
            if (blend < 1)
                colour = mixed(colourIn(paletteOf(static_cast<Look>(look.previous))), colour, blend);
            tile.data[y * tile.width + x] = fillsCell ? colour : mixed(0, colour, depth * sharpness + 0.5F);
        }
    }
    addDetails(tile, look);
}

TileLook lookOf(const Level& level, const Stages& stages, Cell cell) {
    const Glyph glyph = level.at(cell);
    TileLook look{};
    look.faced = glyph == Glyph::Wall || glyph == Glyph::HalfWall;
    look.masonry = look.faced || glyph == Glyph::Pigeon;
    bool buried = true;
    for (int index = 0; index < 9; ++index) {
        // Beyond the top, the bottom and the start lies the rock's mirror image, so no edge is lit there.
        const Cell neighbour{cell.column + index % 3 - 1, cell.row + index / 3 - 1};
        const Cell inside{std::max(neighbour.column, 0), std::clamp(neighbour.row, 0, level.rows() - 1)};
        Glyph beside = level.at(inside);
        if (neighbour.row != inside.row)
            beside = beside == Glyph::HalfWall && neighbour.row < 0 ? Glyph::Wall : flippedVertically(beside);
        const Solid solid = solidOf(neighbour.column < 0 ? flippedHorizontally(beside) : beside);
        look.solids |= static_cast<std::uint32_t>(solid) << 3 * index;
        buried = buried && solid == Solid::Full;
    }
    if (buried || glyph == Glyph::Wall)
        look.variant = scatter(cell.column * maxRows + cell.row) % (buried ? 8 : 2);

    const auto& all = stages.all();
    const auto lookIn = [&](int stage) { return static_cast<std::uint32_t>(level.settings.lookOf(stage)); };
    look.own = look.previous = lookIn(all.empty() ? 1 : all.front().number);
    look.columnsIntoStage = blendColumns;
    for (std::size_t index = 1; index < all.size() && all[index].marker.column <= cell.column; ++index) {
        look.columnsIntoStage = std::min(cell.column - all[index].marker.column, blendColumns);
        look.previous = lookIn(all[look.columnsIntoStage < blendColumns ? index - 1 : index].number);
        look.own = lookIn(all[index].number);
    }
    return look;
}

} // namespace

void drawTile(Picture& picture, const Level& level, const Stages& stages, Cell cell, int shift) {
    const TileLook look = lookOf(level, stages, cell);
    const BoxF box = exact(Box{shift * cellWidth, 0, cellWidth, cellHeight}.moved(cornerOf(cell)));
    picture.add(Raster{renderTile, std::bit_cast<std::uint64_t>(look), box, look.solid(4) == Solid::Full});
    if (level.at(cell) == Glyph::Pigeon)
        picture.add(Sprite{"scramble/pigeon", box});
}

} // namespace sortie::scramble
