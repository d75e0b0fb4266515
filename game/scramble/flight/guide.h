#pragma once

#include "game/scramble/flight/cancel.h"
#include "game/scramble/flight/firing_places.h"
#include "game/scramble/flight/packed_states.h"
#include "game/scramble/rules/course.h"

#include <limits>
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
    /// To a place from which to hit `target` and then go on to the goal of `onward`.
    /// It knows the way from `fromCamera` on.
    Guide(std::shared_ptr<const Guide> onward, const Box& target, int fromCamera, Cancel cancel);

    /// The states at the end of a block. A GuideReader works out those before them.
    ShipStates afterBlock(int block) const;

private:
    friend class GuideReader;

    void aimAt(const Box& target);
    void prepare(int fromCamera, int toCamera, Cancel cancel);
    /// In any of so many ticks from that camera on.
    bool goalIsInReach(int camera, int ticks) const;
    /// Adds those of the heights at `allowed`, one set for each offset, that are at the goal.
    void addGoal(ShipStates& states, int camera, const Heights* allowed) const;

    const scramble::Course& m_course;
    std::shared_ptr<const Guide> m_onward;
    std::optional<FiringPlaces> m_firing;
    int m_firstGoalX = 0;
    int m_lastGoalX = std::numeric_limits<int>::max();
    int m_firstBlock = 0;
    std::vector<PackedStates> m_afterBlock; ///< From m_firstBlock on.
};

/// One thread's window on a guide, one leg wide.
class GuideReader {
public:
    /// The states after each of the next `ticks` ticks, which must not leave the camera's leg.
    std::span<const ShipStates> after(const std::shared_ptr<const Guide>& guide, int camera, int ticks);
    /// Valid until the next call, like those.
    const ShipStates& at(const std::shared_ptr<const Guide>& guide, int camera);

private:
    friend class Guide;

    void open(const Guide& guide, int block);
    void show(const std::shared_ptr<const Guide>& guide, int camera);
    /// Works out the ends of the legs from this one on, where -1 is the one before the block.
    const ShipStates& endOfLeg(const Guide& guide, int leg);
    void showLeg(const Guide& guide, int leg, const ShipStates& end);

    std::shared_ptr<const Guide> m_guide;
    int m_block = 0;
    Places m_clear;
    std::vector<ShipStates> m_legEnds; ///< The last leg's first.
    std::optional<int> m_shownLeg;
    std::vector<ShipStates> m_states;
    std::unique_ptr<GuideReader> m_onward;
};

} // namespace sortie::flight
