#include "game/scramble/scenery/landscape.h"

#include "game/core/random.h"
#include "game/scramble/level/metrics.h"
#include "game/scramble/scenery/level_shapes.h"
#include "game/scramble/scenery/looks.h"
#include "game/scramble/scenery/terrain_tiles.h"

#include <cmath>

namespace sortie::scramble {
namespace {

/// Only the ridge is a sprite. Below its foot the sky is painted darker, which spares blending most of the picture.
struct MountainRange {
    std::string_view sprite;
    double speed;
    double ridgeHeight;
    double footHeight;
    double opacity; ///< Of `mountainShade`, as in the sprite.
};

constexpr double ridgeWidth = 480;
constexpr Colour mountainShade = 0xff04040f;
constexpr std::array<MountainRange, 2> mountainRanges{
    {{"scramble/far-range", 0.18, 84, 146, 0.2}, {"scramble/near-range", 0.4, 66, 94, 0.26}}};

/// The sky turns from one stage's colours to the next's while the marker crosses the screen.
void drawSky(Picture& picture, const Level& level, const Stages& stages, int left, const BoxF& box) {
    LookPalette sky = paletteOf(level.settings.lookOf(stages.numberAt(0)));
    for (const Stage& stage : stages.all()) {
        const double share = 1 + (left - cornerOf(stage.marker).x) / box.width;
        sky.skyTop = mixed(sky.skyTop, paletteOf(level.settings.lookOf(stage.number)).skyTop, share);
        sky.skyBottom = mixed(sky.skyBottom, paletteOf(level.settings.lookOf(stage.number)).skyBottom, share);
    }
    // Straight gradients between these heights follow the sky's curve to within a shade.
    const double farFoot = box.height - mountainRanges[0].footHeight;
    const std::array stops{0.0,
                           farFoot / 4,
                           farFoot / 2,
                           farFoot * 3 / 4,
                           farFoot,
                           box.height - mountainRanges[1].footHeight,
                           0.85 * box.height,
                           box.height};
    for (std::size_t band = 0; band + 1 < stops.size(); ++band) {
        const auto colourAt = [&](double y) {
            const double depth = y / (0.85 * box.height);
            Colour colour = mixed(sky.skyTop, sky.skyBottom, depth * (0.35 + 0.65 * depth));
            for (const MountainRange& range : mountainRanges)
                if (stops[band] >= box.height - range.footHeight)
                    colour = mixed(colour, mountainShade, range.opacity);
            return colour;
        };
        picture.add(Fill{{box.x, box.y + stops[band], box.width, stops[band + 1] - stops[band]},
                         colourAt(stops[band]),
                         colourAt(stops[band + 1])});
    }
}

void drawHeavens(Picture& picture, int left, const BoxF& box) {
    const auto scrolled = [&](double x, double speed, double period) {
        return box.x + period - std::fmod(x + period + left * speed, period);
    };
    Random random(1981);
    for (int star = 0; star < box.width * 7 / 36; ++star) {
        const int nearness = star % 3;
        const double x = scrolled(random.fraction() * box.width, 0.04 * (nearness + 1), box.width);
        const double height = random.fraction();
        const double size = 0.9 + 0.4 * nearness;
        picture.add(Origin{{x, box.y + height * box.height * 0.58}});
        picture.add(Fill{{0, 0, size, size}, withOpacity(0xe1e8ff, (120 + 60 * nearness) * (1 - 0.7 * height) / 255)});
    }
    picture.add(Origin{});
    picture.add(Sprite{"scramble/planet", {scrolled(150, 0.015, box.width + 110) - 110, box.y + 50, 110, 70}});
}

} // namespace

void drawLandscape(Picture& picture, const Level& level, const Stages& stages, int left, const BoxF& box) {
    drawSky(picture, level, stages, left, box);
    drawHeavens(picture, left, box);
    for (const MountainRange& range : mountainRanges) {
        const double shift = std::fmod(ridgeWidth + left * range.speed, ridgeWidth);
        picture.add(Origin{{box.x - shift, box.bottom() - range.footHeight}});
        picture.add(Sprite{.name = range.sprite,
                           .box = {0, -range.ridgeHeight, ridgeWidth, range.ridgeHeight},
                           .copies = static_cast<int>((box.width + shift) / ridgeWidth) + 1});
    }
    picture.add(Origin{{box.x - left, box.y}});
    // The ground goes on level behind the start, where no ship can go.
    for (int column = -1; (column + 1) * cellWidth > left; --column)
        for (int row = 0; row < playRows; ++row)
            if (solidOf(level.at({0, row})) == Solid::Full)
                drawTile(picture, level, stages, {0, row}, column);
    drawTerrain(picture, level, stages, {1.0 * left, 0, box.width, box.height - 1});
}

} // namespace sortie::scramble
