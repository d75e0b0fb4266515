#pragma once

#include "game/core/input.h"
#include "game/scramble/level/metrics.h"

#include <algorithm>

/// How the ship and its weapons move in a tick. The game and the flight check both call these.
namespace sortie::scramble {

inline constexpr int cameraSpeed = 2;
inline constexpr int climbSpeed = 6;
inline constexpr int fallSpeed = 2;
inline constexpr int acceleration = 4;
inline constexpr int fallBack = 2;

inline constexpr int fullFuel = 1400;
inline constexpr int tankFuel = 264;
inline constexpr int lowFuel = 440;

/// Rounded up, so that only an empty tank is 0.
constexpr int fuelPercent(int fuel) {
    return (100 * fuel + fullFuel - 1) / fullFuel;
}

inline constexpr int reloadTicks = 12;
inline constexpr int rapidReloadTicks = 5;
inline constexpr int rapidFireTicks = 480;
inline constexpr int maxBombs = 2;
inline constexpr int projectileSize = 10;
inline constexpr int shotSpeed = 10;

/// The ship's place in the field.
struct Ship {
    int offset = 0; ///< From the camera.
    int y = 0;
    bool operator==(const Ship&) const = default;
};

constexpr Ship steered(const Rules& rules, Ship ship, Input input) {
    return {std::clamp(ship.offset + rules.thrustOf(input), 0, rules.maxOffset),
            std::clamp(ship.y + input.vertical() * climbSpeed, 0, shipMaxY)};
}

/// With no fuel. A y past shipMaxY is a crash.
constexpr Ship fallen(Ship ship) {
    return {std::max(ship.offset - fallBack, 0), ship.y + fallSpeed};
}

/// A shot or a bomb as it leaves a ship at `at`.
constexpr Box muzzle(Point at) {
    return {at.x + shipWidth, at.y + (shipHeight - projectileSize) / 2, projectileSize, projectileSize};
}

constexpr Box movedShot(const Box& shot) {
    return shot.moved(shotSpeed, 0);
}
constexpr bool shotIsSpent(const Rules& rules, const Box& shot, int camera) {
    return shot.x - camera > rules.range();
}

/// `age` is the number of moves made so far.
constexpr Box movedBomb(const Box& bomb, int age) {
    return bomb.moved(age < 7 ? 4 : 2, 4);
}
constexpr bool bombIsSpent(const Box& bomb) {
    return bomb.y > fieldHeight;
}

} // namespace sortie::scramble
