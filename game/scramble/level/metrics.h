#pragma once

#include "game/core/input.h"
#include "game/scramble/level/level.h"

#include <algorithm>
#include <array>

/// The sizes that the game, the checks and the editor share.
namespace sortie {

inline constexpr int fieldHeight = 500;
inline constexpr int shipWidth = 67;
inline constexpr int shipHeight = 24;
inline constexpr int shipFlameWidth = 23;
inline constexpr int shipMaxY = fieldHeight - shipHeight;

/// The figures in which one set of rules differs from another. Released ones never change: replays rest on them.
struct Rules {
    Edition edition;
    int fieldWidth;
    int behind; ///< How much of the field lies left of the camera.
    Box hull;   ///< The part of the ship that can be hit, from its top-left corner.
    int maxOffset;
    std::array<int, 4> thrust; ///< What a tick adds to the offset: with neither Left nor Right, Left, Right, both.
    int entryMargin;           ///< Things enter this far right of the field.
    int warningTicks;          ///< Before a missile, a mine or a fireball sets off.
    int graceTicks;            ///< After the ship is put at a start, nothing attacks and only rock harms it.
    int chainTicks;            ///< A kill this soon after the last adds to the chain.
    bool laps;                 ///< Without them, clearing the course ends the game, with a tally.

    constexpr Box shipBox(Point at) const { return hull.moved(at); }
    constexpr int thrustOf(Input input) const { return thrust[(input.buttons & (Left | Right)) / Left]; }
    /// From the camera to the field's right edge.
    constexpr int range() const { return fieldWidth - behind; }
    bool plays(Glyph glyph) const { return infoOf(glyph).edition <= edition; }
    bool operator==(const Rules&) const = default;
};

inline constexpr Rules classicRules{
    .edition = Edition::Classic,
    .fieldWidth = 360,
    .behind = 0,
    .hull = {23, 0, 44, 24},
    .maxOffset = 120,
    .thrust = {-2, -2, 4, 4},
    .entryMargin = 12, // A shot at the right edge reaches past it, and a tank is wider than its cell.
    .warningTicks = 0,
    .graceTicks = 0,
    .chainTicks = 0,
    .laps = true,
};

inline constexpr Rules wideRules{
    .edition = Edition::Wide,
    .fieldWidth = 1024,
    .behind = 100,
    .hull = {27, 6, 34, 12},
    .maxOffset = 320,
    .thrust = {0, -2, 4, 0},
    .entryMargin = 168, // Room for a squadron to form its file unseen, and for a mark at the edge.
    .warningTicks = 44,
    .graceTicks = 60,
    .chainTicks = 120,
    .laps = false,
};

inline const Rules& rulesOf(const Level& level) {
    return level.settings.wide ? wideRules : classicRules;
}

constexpr Point cornerOf(Cell cell) {
    return {cell.column * cellWidth, cell.row * cellHeight};
}

constexpr Point shipStart(Cell marker) {
    return {cornerOf(marker).x, std::min(cornerOf(marker).y, shipMaxY)};
}

} // namespace sortie
