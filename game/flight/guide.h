#pragma once

#include "cancel.h"
#include "course.h"
#include "firing_places.h"

#include <optional>
#include <vector>

namespace sortie::flight {

/// Knows from which states steering can still take the ship through the terrain to a goal.
class Guide {
public:
    /// The goal is a place from which to hit `base`, or without one the right edge. The course must outlive it.
    /// After a cancel it may know of no way.
    Guide(const scramble::Course& course, std::optional<Cell> base, Cancel cancel);

    /// Gives the states for each camera of a block, both ends included.
    void fill(int block, std::vector<ShipStates>& states) const;

private:
    const scramble::Course& m_course;
    std::optional<FiringPlaces> m_firing;
    int m_firstGoalX;
    std::vector<ShipStates> m_atBlock;
};

/// One thread's window on a guide.
class GuideReader {
public:
    /// The states of the following ticks, up to the end of the block, lie right after these in memory.
    const ShipStates& at(const Guide& guide, int camera);

private:
    const Guide* m_guide = nullptr;
    int m_firstCamera = 0;
    std::vector<ShipStates> m_states;
};

} // namespace sortie::flight
