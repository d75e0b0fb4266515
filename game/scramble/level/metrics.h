#pragma once

#include "game/scramble/level/level.h"

#include <algorithm>

/// The sizes of the things that a level places, shared by the game, the design checks and the editor.
namespace sortie {

inline constexpr int fieldWidth = 360;
inline constexpr int fieldHeight = 500;
inline constexpr int shipWidth = 67;
inline constexpr int shipHeight = 24;
inline constexpr int shipFlameWidth = 23;
inline constexpr int shipMaxY = fieldHeight - shipHeight;

/// The part of a ship at `at` that can be hit: all but the flame.
constexpr Box shipBox(Point at) {
    return {at.x + shipFlameWidth, at.y, shipWidth - shipFlameWidth, shipHeight};
}

constexpr Point shipStart(Cell marker) {
    return {marker.column * cellWidth, std::min(marker.row * cellHeight, shipMaxY)};
}

/// Where the thing in a cell stands, in world pixels.
constexpr Box objectBox(Glyph glyph, Cell cell) {
    const int x = cell.column * cellWidth;
    const int y = cell.row * cellHeight;
    switch (glyph) {
    case Glyph::Missile:
        // 19 wide and centred, so on half pixels: against whole-pixel boxes that is the same as 20.
        return {x + 4, y, 20, 32};
    case Glyph::Tank:
        return {x - 2, y, 32, 32};
    case Glyph::Base:
        return {x, y, 32, 32};
    case Glyph::Ufo:
        return {x, y + 8, 28, 15};
    case Glyph::Fireball:
        return {x, y + 7, 31, 18};
    default:
        return {x, y, cellWidth, cellHeight};
    }
}

} // namespace sortie
