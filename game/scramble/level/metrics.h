#pragma once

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
    int fieldWidth;
    Box hull; ///< The part of the ship that can be hit, from its top-left corner.
    int maxOffset;
    std::array<int, 4> thrust; ///< What a tick adds to the offset: with neither Left nor Right, Left, Right, both.

    constexpr Box shipBox(Point at) const { return hull.moved(at); }
    /// From the camera to the field's right edge.
    constexpr int range() const { return fieldWidth; }
    bool operator==(const Rules&) const = default;
};

inline constexpr Rules classicRules{
    .fieldWidth = 360, .hull = {23, 0, 44, 24}, .maxOffset = 120, .thrust = {-2, -2, 4, 4}};

inline const Rules& rulesOf(const Level&) {
    return classicRules;
}

constexpr Point cornerOf(Cell cell) {
    return {cell.column * cellWidth, cell.row * cellHeight};
}

constexpr Point shipStart(Cell marker) {
    return {cornerOf(marker).x, std::min(cornerOf(marker).y, shipMaxY)};
}

} // namespace sortie
