#pragma once

#include "game/scramble/flight/cancel.h"
#include "game/scramble/flight/packed_states.h"

#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace sortie::flight {

inline constexpr int neverFalls = std::numeric_limits<int>::max();

/// Every flight from one marker, on terrain alone.
struct Flights {
    Cell marker;
    Box hull;                   ///< As in the rules.
    int fallsFrom = neverFalls; ///< The camera from which the ship may also fall as if out of fuel.
    Point furthest;             ///< A place furthest right that the ship has alive.
    int lastCamera = 0;         ///< The last with a ship alive; past the level's right edge if any gets there.
    /// The states at the start of each block. Null up to the marker and after the last crash.
    std::vector<std::shared_ptr<const PackedStates>> atBlock;

    /// As in StageReport.
    int reach(int columns) const { return std::min((furthest.x + hull.right() - 1) / cellWidth + 1, columns); }
    /// A point in what stops the furthest flight.
    Point barrier() const { return {furthest.x + hull.right() - 1 + grain, furthest.y + shipHeight / 2}; }
};

/// Follows flights through the terrain. It remembers what each block made of the states that entered it, so flights
/// that have merged cost nothing more, and neither do the blocks that an edit leaves as they were.
class FlightTracer {
public:
    /// The course must live until the next one has been set.
    void setCourse(const scramble::Course& course);
    /// Cut short if cancelled.
    Flights trace(Cell marker, int fallsFrom, Cancel cancel);

private:
    struct Crossing {
        std::shared_ptr<const PackedStates> entering;
        Motion motion = Motion::Steering;
        std::shared_ptr<const PackedStates> leaving; ///< Null if all crash.
        Point furthest;
        int lastCamera = 0;
    };

    Crossing cross(std::shared_ptr<const PackedStates> entering, Motion motion, int camera) const;
    Crossing recall(const std::shared_ptr<const PackedStates>& entering, Motion motion, int block);

    const scramble::Course* m_course = nullptr;
    std::vector<std::vector<Crossing>> m_crossings; ///< For each block, the one used last at the back.
};

/// Goes through the ticks of traced flights again, with the states of all of them together.
class FlightWalker {
public:
    /// Starts with the camera at the start of a block. The arguments must outlive the walker.
    FlightWalker(const scramble::Course& course, std::span<const Flights> flights, int block);

    int camera() const { return m_camera; }
    const ShipStates& states() const { return m_states[m_current]; }
    /// One tick as the flights were traced, or with a motion of the caller's.
    void step(std::optional<Motion> motion = {});

private:
    void addStarts();

    const scramble::Course& m_course;
    std::span<const Flights> m_flights;
    int m_camera;
    Motion m_motion = Motion::Steering;
    Places m_clear;
    std::array<ShipStates, 2> m_states;
    int m_current = 0;
    Motion m_lastMotion = Motion::Steering;
    Unsettled m_unsettled;
};

/// Where the flights have a ship alive, right for every x from `firstX` to `lastX`.
Places placesReached(const scramble::Course& course, std::span<const Flights> flights, int firstX, int lastX);

} // namespace sortie::flight
