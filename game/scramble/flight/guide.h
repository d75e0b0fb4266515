#pragma once

#include "game/scramble/flight/cancel.h"
#include "game/scramble/flight/firing_places.h"
#include "game/scramble/rules/course.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace sortie::flight {

/// Knows from which states steering can still take the ship through the terrain to a goal.
class Guide {
public:
    struct Line {
        int x;
    };

    /// To a place from which to hit `base`, or to the right edge for a flagship or none. It knows the way from
    /// `fromCamera` on, but after a cancel perhaps none. The course must outlive it.
    Guide(const scramble::Course& course, std::optional<Cell> base, Cancel cancel, int fromCamera = 0);
    /// The same, to any place at or right of a line.
    Guide(const scramble::Course& course, Line line, Cancel cancel, int fromCamera);
    /// To a place from which to hit `target` and then go on to the goal of `onward`, which must outlive it.
    /// It knows the way from `fromCamera` on.
    Guide(const Guide& onward, const Box& target, int fromCamera);

    /// Gives the states for each camera of a block, both ends included. Those before `firstTick` are left as they are.
    void fill(int block, std::vector<ShipStates>& states, int firstTick = 0) const;
    /// Whether a ship can get on from the end of a block, which is known without filling any.
    bool leadsOnAfter(int block, scramble::Ship ship) const;

private:
    void prepare(int firstBlock, int lastBlock, Cancel cancel);

    const scramble::Course& m_course;
    const Guide* m_onward = nullptr;
    std::optional<FiringPlaces> m_firing;
    int m_firstGoalX = 0;
    int m_firstBlock = 0;
    std::vector<ShipStates> m_afterBlock; ///< From m_firstBlock on, the states at the end of each.
};

/// One thread's window on a guide.
class GuideReader {
public:
    /// The states after each of the next `ticks` ticks, which must not leave the camera's block.
    std::span<const ShipStates> after(const std::shared_ptr<const Guide>& guide, int camera, int ticks);

private:
    std::shared_ptr<const Guide> m_guide;
    int m_block = 0;
    int m_firstTick = 0;
    std::vector<ShipStates> m_states;
};

} // namespace sortie::flight
