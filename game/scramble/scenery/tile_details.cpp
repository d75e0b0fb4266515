#include "game/scramble/scenery/tile_details.h"

#include "game/core/random.h"
#include "game/scramble/scenery/looks.h"
#include "game/scramble/scenery/rock_grain.h"

#include <cmath>

namespace sortie::scramble {
namespace {

/// Lays an ellipse, or with a `roundness` near 0 a rectangle, over a tile.
void addSpot(Pixels tile, const BoxF& box, double roundness, Colour colour, double opacity = 1) {
    const PointF scale{1.0 * tile.width / cellWidth, 1.0 * tile.height / cellHeight};
    const double radius = box.height / 2;
    for (int y = static_cast<int>(box.y * scale.y); y < std::min(box.bottom() * scale.y, 1.0 * tile.height); ++y) {
        for (int x = static_cast<int>(box.x * scale.x); x < std::min(box.right() * scale.x, 1.0 * tile.width); ++x) {
            const PointF from = PointF{(x + 0.5) / scale.x, (y + 0.5) / scale.y} - box.centre();
            const PointF corner{std::max(std::abs(from.x) * 2 / box.width - 1 + roundness, 0.0),
                                std::max(std::abs(from.y) / radius - 1 + roundness, 0.0)};
            const double inside = (roundness - std::sqrt(corner.dot(corner))) * radius * scale.y + 0.5;
            Colour& pixel = tile.data[y * tile.width + x];
            pixel = mixed(pixel, colour, std::min(inside, 1.0) * opacity);
        }
    }
}

void addPebbles(Pixels tile, const TileLook& look, const LookPalette& palette) {
    Random random(look.variant);
    for (int pebble = 0; pebble < look.variant % 4; ++pebble) {
        const int x = random.between(5, cellWidth - 5);
        const int y = 5 + pebble * 10 + random.between(0, 3);
        const double width = 3 + random.fraction() * 5;
        const BoxF box = BoxF::around(x, y, width, width * 0.65);
        addSpot(tile, box.moved(0, 0.9), 1, 0xff000000, 0.2);
        addSpot(tile, box, 1, mixed(palette.rock, palette.soil, 0.4 + 0.25 * pebble));
    }
}

void addWindows(Pixels tile, const TileLook& look, const LookPalette& palette) {
    const std::uint64_t lights = scatter(look.variant + 7);
    for (int index = 0; index < (look.solid(4) == Solid::Full ? 4 : 2); ++index) {
        const bool lit = (lights >> index * 4 & 7) < 2;
        addSpot(tile, exact(Box{4 + index % 2 * 14, 5 + index / 2 * 16, 6, 7}), 0.25,
                lit ? mixed(palette.window, palette.wall, 0.2) : mixed(palette.wall, 0xff000010, 0.42));
    }
}

/// Courses of dressed stone, with a lit arrow slit here and there.
void addStones(Pixels tile, const TileLook& look, const LookPalette& palette) {
    const bool whole = look.solid(4) == Solid::Full;
    Random random(look.variant);
    for (const Box& stone : {Box{1, 2, 26, 13}, Box{1, 17, 12, 13}, Box{15, 17, 12, 13}}) {
        if (!whole && stone.bottom() > cellHeight / 2)
            break;
        addSpot(tile, exact(stone).moved(0, 1), 0.3, 0xff000010, 0.4);
        addSpot(tile, exact(stone), 0.3, mixed(palette.wall, palette.rim, 0.04 + 0.14 * random.fraction()));
    }
    if (look.variant == 3) {
        addSpot(tile, {11, 3, 6, 11}, 0.5, mixed(palette.wall, 0xff000010, 0.6));
        addSpot(tile, {12.7, 4.5, 2.6, 8.5}, 0.5, palette.window);
    }
}

/// A pipe that runs on from cell to cell, over a grille or a gauge.
void addPipes(Pixels tile, const TileLook& look, const LookPalette& palette) {
    const Colour dark = mixed(palette.wall, 0xff000010, 0.5);
    const Colour light = mixed(palette.wall, palette.rim, 0.35);
    const double left = look.solid(3) == Solid::Full ? 0 : 3;
    const double length = cellWidth - left - (look.solid(5) == Solid::Full ? 0 : 3);
    addSpot(tile, {left, 6, length, 9}, 0, dark);
    addSpot(tile, {left, 6, length, 7}, 0, mixed(palette.wall, palette.crust, 0.25));
    addSpot(tile, {left, 7, length, 2}, 0, light);
    if (look.variant % 2 == 1)
        addSpot(tile, {12, 4.5, 4, 10.5}, 0.3, light);
    if (look.solid(4) != Solid::Full)
        return;
    if (look.variant == 3) {
        addSpot(tile, {12.5, 14, 3, 6}, 0.1, light);
        addSpot(tile, {9, 18, 10, 10}, 1, dark);
        addSpot(tile, {11.5, 20.5, 5, 5}, 1, palette.window, 0.7);
    }
    for (int slat = 0; slat < 4 && look.variant % 4 == 2; ++slat)
        addSpot(tile, {5.0 + 5 * slat, 19, 3, 9}, 0.2, dark);
}

/// Crystal prisms, each with a lit and a shaded face.
void addPrisms(Pixels tile, const TileLook& look, const LookPalette& palette) {
    Random random(look.variant);
    const int room = look.solid(4) == Solid::Full ? cellHeight : cellHeight / 2;
    for (const double middle : {7.5, 20.5}) {
        const double height = room * (0.2 + 0.24 * random.fraction());
        const double centre = height + 2 + (room - 2 * height - 4) * random.fraction();
        const Colour glint = random.percent(25) ? palette.window : palette.crust;
        for (int y = 0; y < tile.height; ++y) {
            const double halfWidth = std::min(height - std::abs((y + 0.5) * cellHeight / tile.height - centre), 5.0);
            for (int x = 0; x < tile.width && halfWidth > 0; ++x) {
                const double aside = (x + 0.5) * cellWidth / tile.width - middle;
                Colour& pixel = tile.data[y * tile.width + x];
                pixel =
                    mixed(pixel, glint, std::clamp(halfWidth - std::abs(aside), 0.0, 1.0) * (aside < 0 ? 0.55 : 0.25));
            }
        }
    }
}

void addFacing(Pixels tile, const TileLook& look, const LookPalette& palette) {
    switch (palette.grain) {
    case Grain::Blocks:
    case Grain::Strata:
    case Grain::Veins:
        return addStones(tile, look, palette);
    case Grain::Plates:
        return addPipes(tile, look, palette);
    case Grain::Crystals:
    case Grain::Streaks:
        return addPrisms(tile, look, palette);
    case Grain::Pebbles:
    case Grain::Bricks:
        return addWindows(tile, look, palette);
    }
}

} // namespace

void addDetails(Pixels tile, const TileLook& look) {
    const LookPalette& palette = paletteOf(static_cast<Look>(look.own));
    if (look.faced)
        addFacing(tile, look, palette);
    else if (!isBuilt(palette.grain))
        addPebbles(tile, look, palette);
}

} // namespace sortie::scramble
