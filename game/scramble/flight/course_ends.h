#pragma once

#include "game/scramble/rules/course.h"
#include "game/scramble/rules/flagship.h"
#include "game/scramble/rules/kinds.h"
#include "game/scramble/rules/motion.h"

#include <limits>
#include <span>
#include <vector>

namespace sortie::flight {

using scramble::objectBox;

/// The markers that get a verdict, by number.
inline std::vector<Stage> startsOf(const scramble::Course& course) {
    std::vector<Stage> starts = course.stages.empty() ? std::vector{course.startOf(1)} : course.stages;
    std::sort(starts.begin(), starts.end(), [](const Stage& a, const Stage& b) { return a.number < b.number; });
    return starts;
}

/// The marker at which the stretch from `start` ends. Without one it goes to the end of the course.
inline std::optional<Stage> stageAfter(const scramble::Course& course, Cell start) {
    const auto next =
        std::ranges::find_if(course.stages, [&](const Stage& each) { return each.marker.column > start.column; });
    return next == course.stages.end() ? std::nullopt : std::optional(*next);
}

inline constexpr int noFinishLine = std::numeric_limits<int>::max();

/// The ship's x at which a flight to that marker has arrived.
inline int finishLineOf(const std::optional<Stage>& finish) {
    return finish ? cornerOf(finish->marker).x : noFinishLine;
}

inline std::span<const Cell> basesFrom(const scramble::Course& course, int column) {
    return {std::lower_bound(course.bases.begin(), course.bases.end(), Cell{column, 0}), course.bases.end()};
}

/// The base at which every start's flight ends. Without one they end at the right edge.
inline std::optional<Cell> finalBase(const scramble::Course& course) {
    const auto bases = basesFrom(course, startsOf(course).front().marker.column);
    return bases.empty() ? std::nullopt : std::optional(bases.back());
}

inline bool isFlagship(const scramble::Course& course, Cell base) {
    return course.level->at(base) == Glyph::Flagship;
}

/// The first flagship that a flight from `start` meets.
inline std::optional<Cell> firstFlagship(const scramble::Course& course, Cell start) {
    const auto bases = basesFrom(course, start.column);
    const auto found = std::ranges::find_if(bases, [&](Cell base) { return isFlagship(course, base); });
    return found == bases.end() ? std::nullopt : std::optional(*found);
}

/// The final base, if it stays in its cell. A flagship takes the fight on towards the right edge.
inline std::optional<Cell> finalStandingBase(const scramble::Course& course) {
    const auto base = finalBase(course);
    return base && !isFlagship(course, *base) ? base : std::nullopt;
}

/// In a flight from `start`, no weak point of a flagship's `acts`th act is open, and no fuel is shed in that act,
/// with the camera left of this.
constexpr int firstCameraToHurt(const Rules& rules, Cell flagship, Cell start, int acts) {
    const int met = std::max(cornerOf(flagship).x - rules.range() - rules.entryMargin, cornerOf(start).x);
    return met + (scramble::alarmTicks + acts * scramble::openingTicks) * scramble::cameraSpeed;
}

/// No shot or bomb hits a standing target with the camera left of this.
constexpr int firstCameraToHit(const Rules& rules, const Box& target) {
    return target.x - rules.range() - scramble::projectileSize + scramble::cameraSpeed;
}

/// Nor with the camera right of this.
constexpr int lastCameraToHit(const Box& target) {
    return target.right() - scramble::movedBomb(scramble::muzzle({}), 0).x - 1;
}

/// The cell of a point, or the nearest one of the level in play.
inline Cell cellNear(const Level& level, Point point) {
    return {std::max(std::min(point.x / cellWidth, level.columns() - 1), 0),
            std::max(std::min({point.y / cellHeight, level.rows() - 1, playRows - 1}), 0)};
}

} // namespace sortie::flight
