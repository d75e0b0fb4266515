#include "game/scramble/scenery/landscape.h"

#include "game/core/game.h"
#include "game/scramble/level/metrics.h"
#include "game/scramble/rules/motion.h"
#include "game/scramble/scenery/backdrops.h"
#include "game/scramble/scenery/foresight.h"
#include "game/scramble/scenery/level_shapes.h"
#include "game/scramble/scenery/looks.h"
#include "game/scramble/scenery/terrain_tiles.h"

namespace sortie::scramble {
namespace {

using LookShares = std::array<double, lookWords.size()>;

/// How much of each look is in the picture. One turns into the next while its marker nears the ship.
LookShares lookShares(const Level& level, const Stages& stages, int left, double width) {
    constexpr double blendWidth = 360;
    LookShares shares{};
    shares[static_cast<int>(level.settings.lookOf(stages.numberAt(0)))] = 1;
    for (const Stage& stage : stages.all()) {
        const double ahead = cornerOf(stage.marker).x - left - std::max(width - blendWidth, 0.0) / 6;
        const double share = std::clamp(1 - ahead / blendWidth, 0.0, 1.0);
        for (double& earlier : shares)
            earlier *= 1 - share;
        shares[static_cast<int>(level.settings.lookOf(stage.number))] += share;
    }
    return shares;
}

void drawSky(Picture& picture, const LookShares& shares, const BoxF& box) {
    Colour top = 0;
    Colour bottom = 0;
    double total = 0;
    for (std::size_t look = 0; look < shares.size(); ++look) {
        if (shares[look] == 0)
            continue;
        total += shares[look];
        top = mixed(top, paletteOf(static_cast<Look>(look)).skyTop, shares[look] / total);
        bottom = mixed(bottom, paletteOf(static_cast<Look>(look)).skyBottom, shares[look] / total);
    }
    // Straight gradients between these heights follow the sky's curve to within a shade.
    const double farFoot = box.height - feet[0].height;
    const std::array stops{
        0.0,       farFoot / 4, farFoot / 2, farFoot * 3 / 4, farFoot, box.height - feet[1].height, 0.85 * box.height,
        box.height};
    for (std::size_t band = 0; band + 1 < stops.size(); ++band) {
        const auto colourAt = [&](double y) {
            const double depth = y / (0.85 * box.height);
            Colour colour = mixed(top, bottom, depth * (0.35 + 0.65 * depth));
            for (const Foot& foot : feet)
                if (stops[band] >= box.height - foot.height)
                    colour = mixed(colour, shadeColour, foot.shade);
            return colour;
        };
        picture.add(Fill{{box.x, box.y + stops[band], box.width, stops[band + 1] - stops[band]},
                         colourAt(stops[band]),
                         colourAt(stops[band + 1])});
    }
}

void drawFarScenery(Picture& picture, const LookShares& shares, const Vista& vista) {
    const BoxF& box = vista.box;
    drawSky(picture, shares, {box.x - vista.margin, box.y, box.width + 2 * vista.margin, box.height});
    for (std::size_t look = 0; look < shares.size(); ++look)
        if (shares[look] > 0)
            drawBackdrop(picture, static_cast<Look>(look), vista, shares[look]);
}

} // namespace

void drawLandscape(Picture& picture, const Level& level, const Stages& stages, int left, const BoxF& box, int tick) {
    const LookShares shares = lookShares(level, stages, left, box.width);
    // A field that already fills the screen has only slivers beside it.
    if (picture.margin > box.width / 8) {
        Picture around;
        // In steps of a few ticks, since painting it for each would cost as much as the game.
        const int stepped = left - left % (3 * cameraSpeed);
        drawFarScenery(around, lookShares(level, stages, stepped, box.width), {box, stepped, tick, picture.margin});
        around.add(Origin{});
        around.add(Fill{{box.x - picture.margin, box.y, box.width + 2 * picture.margin, box.height},
                        withOpacity(shadeColour, 0.6)});
        picture.surroundings = std::move(around.shapes);
    }
    drawFarScenery(picture, shares, {box, left, tick});
    const LookShares coming = lookShares(level, stages, left + 2 * ticksPerSecond * cameraSpeed, box.width);
    for (std::size_t look = 0; look < shares.size(); ++look)
        if (coming[look] > 0 && shares[look] == 0)
            foresee(picture,
                    [&](Picture& later) { drawBackdrop(later, static_cast<Look>(look), {box, left, tick}, 1); });
    picture.add(Origin{{box.x - left, box.y}});
    // The ground goes on level behind the start, where no ship can go.
    for (int column = -1; (column + 1) * cellWidth > left; --column)
        for (int row = 0; row < playRows; ++row)
            if (solidOf(level.at({0, row})) == Solid::Full)
                drawTile(picture, level, stages, {0, row}, column);
    drawTerrain(picture, level, stages, {1.0 * left, 0, box.width, box.height - 1});
}

} // namespace sortie::scramble
