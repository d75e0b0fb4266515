#pragma once

#include "game/scramble/level/metrics.h"
#include "game/scramble/level/stages.h"
#include "game/scramble/level/terrain.h"

#include <memory>
#include <vector>

namespace sortie::scramble {

/// A level made ready for play. It never changes, so all copies of a game share one.
struct Course {
    explicit Course(std::shared_ptr<const Level> source);

    /// Where play from a marker starts. Without that marker it is the leftmost one, or the level's left edge.
    Stage startOf(int marker) const;
    /// The last stage whose marker is at or left of the column.
    std::optional<Stage> stageBefore(int column) const;
    /// How many restarts are at or left of the column.
    int restartsUpTo(int column) const;
    int rightEdge() const { return terrain.columns() * cellWidth; }

    std::shared_ptr<const Level> level;
    Rules rules;
    Terrain terrain;
    std::vector<std::uint16_t> objectRows; ///< For each column, a bit for each row with an actor.
    std::vector<Cell> bases;               ///< From left to right, with the flagships.
    Stages markers;                        ///< Every marker of the level.
    std::vector<Stage> stages;             ///< Those that are part of the course: not right of the last base.
    std::vector<Stage> restarts;           ///< Those and the checkpoints, from left to right.
};

} // namespace sortie::scramble
