#include "game/scramble/scenery/rock_grain.h"

#include <cmath>
#include <numbers>

namespace sortie::scramble {
namespace {

/// How far a value is from the nearest multiple of the period.
float offLine(float value, float period) {
    return std::abs(value - period * std::round(value / period));
}

/// The distance from the joints of masonry whose every other course is shifted by half a stone.
float offJoints(float x, float y, float width, float height) {
    const float shift = static_cast<int>(y / height) % 2 == 0 ? 0 : width / 2;
    return std::min(offLine(y, height), offLine(x + shift, width));
}

} // namespace

Colour withGrain(Colour rock, const LookPalette& palette, float x, float y, float sharpness) {
    constexpr float turn = 2 * std::numbers::pi_v<float>;
    const auto lined = [&](Colour under, float distance, float halfWidth, Colour colour, float strength) {
        return mixed(under, colour, strength * std::min((halfWidth - distance) * sharpness + 0.5F, 1.0F));
    };
    const auto wave = [&](float count) { return std::sin(x / cellWidth * turn * count); };
    switch (palette.grain) {
    case Grain::Pebbles:
        break;
    case Grain::Crystals:
        // Facets, as of cut stone.
        return lined(rock, offLine(x * 8 / 7 + y, 32), 8, palette.soil, offLine(x * 8 / 7 - y, 32) < 8 ? 0.3F : 0.12F);
    case Grain::Veins:
        return lined(rock, offLine(y + 3 * wave(1) + 1.5F * wave(3) + x * 8 / 7, 32), 0.8F, palette.crust, 0.3F);
    case Grain::Bricks:
        return lined(rock, offJoints(x, y, 14, 8), 0.5F, 0xff000010, 0.22F);
    case Grain::Streaks:
        return lined(lined(rock, offLine(x * 8 / 7 + y, 32), 3, palette.rim, 0.07F), offLine(x * 8 / 7 + y + 8, 32),
                     0.8F, palette.rim, 0.1F);
    case Grain::Strata:
        return lined(lined(rock, offLine(y + wave(1), 32), 3.5F, palette.soil, 0.35F),
                     offLine(y + 15 + wave(2) / 2, 32), 1, palette.crust, 0.14F);
    case Grain::Blocks:
        return lined(rock, offJoints(x, y, 28, 16), 0.8F, 0xff000000, 0.3F);
    case Grain::Plates:
        return lined(lined(rock, std::min(offLine(x, cellWidth), offLine(y, cellHeight)), 0.7F, 0xff000000, 0.35F),
                     std::hypot(offLine(x, cellWidth) - 4, offLine(y, cellHeight) - 4), 1.1F, palette.rim, 0.25F);
    }
    return rock;
}

} // namespace sortie::scramble
