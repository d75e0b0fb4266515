#pragma once

#include "game/scramble/rules/course.h"
#include "game/scramble/rules/motion.h"

#include <array>
#include <cstdint>
#include <map>
#include <vector>

namespace sortie::playtest {

/// Players look and think in beats of this many ticks.
inline constexpr int beatTicks = 4;
/// What a beat in rock or in an enemy costs. All that a player weighs is in this unit.
inline constexpr int crashCost = 1000;

/// How little a player likes a beat with so many pixels between the ship and harm.
constexpr int fearOf(int gap) {
    constexpr std::array fears{300, 170, 95, 52, 28, 15, 8, 4, 2, 1};
    const int index = gap / scramble::climbSpeed;
    return gap < 0 ? crashCost : index < std::ssize(fears) ? fears[index] : 0;
}

/// From where the rock lets a standing target be hit.
struct Approach {
    int shotsFrom = 0;  ///< The least x of the muzzle.
    int bombAt = 0;     ///< The x on its top that is most open to bombs.
    int bombHeight = 0; ///< From how far above they get there.
};

/// What a player makes of the rock on the screen: how near it is, and how good each place is for getting through all
/// that can be seen. It is the same for all flights from one start, so they share it. It knows nothing else of a level.
class Chart {
public:
    Chart(const scramble::Course& course, Cell start);

    /// Takes in the screen of each tick in turn, counted from the start.
    void look(int tick);

    const Rules& rules() const { return m_rules; }
    int cameraAt(int tick) const { return m_startX + tick * scramble::cameraSpeed; }
    bool showsRockIn(Box box) const {
        box.width = std::min(box.width, m_edge - box.x);
        return box.width > 0 && m_terrain.hits(box);
    }
    const Approach& approachTo(const Box& target);

    /// The cost of being there in that beat, and the least for all beats after it. The beat is within two seconds.
    int costAt(int beat, scramble::Ship ship) const {
        const int lane = laneOf(ship);
        return m_fear[beat - m_firstBeat + lane][rungOf(ship)] + m_laneCosts[lane];
    }
    int costAfter(int beat, scramble::Ship ship) const {
        return m_onward[(beat - m_firstBeat) * m_lanes + laneOf(ship)][rungOf(ship)];
    }

private:
    // Heights are charted a tick's climb apart, and offsets a beat's scrolling apart.
    static constexpr int rungs = shipMaxY / scramble::climbSpeed + 1;
    static constexpr int laneWidth = beatTicks * scramble::cameraSpeed;
    using Costs = std::array<std::int16_t, rungs>;

    static int rungOf(scramble::Ship ship) { return (std::min(ship.y, shipMaxY) + 2) / scramble::climbSpeed; }
    static int laneOf(scramble::Ship ship) { return (ship.offset + laneWidth / 2) / laneWidth; }
    static Costs afterBestClimb(const Costs& fear, const Costs& onward, int laneCost);

    Costs fearAboveAndBelow(int x) const;
    void chartFear();
    void chartWaysOn();

    const Terrain& m_terrain;
    const Rules& m_rules;
    int m_startX;
    int m_lanes;
    int m_beats;
    int m_edge = 0; ///< Nothing from this x on has been seen.
    int m_firstBeat = 0;
    std::vector<int> m_laneCosts;
    std::vector<Costs> m_seen;   ///< For each lane's width from the camera, as far as a whole ship is on the screen.
    std::vector<Costs> m_fear;   ///< The same with the rock before and behind, and on beyond the screen.
    std::vector<Costs> m_onward; ///< By beat and lane.
    std::map<std::pair<int, int>, Approach> m_approaches;
};

} // namespace sortie::playtest
