#pragma once

#include "game/core/replay.h"
#include "game/scramble/flight/cancel.h"
#include "game/scramble/rules/scramble.h"

namespace sortie::flight {

/// A Scramble replay that can be looked at in any tick, at once: it flies on from the nearest of some kept games.
class Timeline {
public:
    /// Flies it once, so do this off the interface thread. It is cut short if cancelled.
    explicit Timeline(std::shared_ptr<const Replay> replay, Cancel cancel = {});

    int lastTick() const { return m_lastTick; }
    /// Of the ship, in world pixels.
    Point centreAt(int tick) const;
    /// The x of that at each whole second.
    const std::vector<int>& secondMarks() const { return m_secondMarks; }
    scramble::Scramble gameAt(int tick) const;
    /// The first tick in which the ship comes nearest to the place.
    int tickNear(Point place) const;
    /// The tick in which the ship is nearest to an x. Where several passes get there, the one closest to `recent`.
    int tickAbove(int x, int recent = 0) const;

private:
    struct Keyframe {
        scramble::Scramble game;
        InputTape tape;
        int leastX = 0; ///< Of the ship's centre, from here until the next keyframe.
        int greatestX = 0;
    };

    /// The first tick with the least `missOf(tick, centre)`, which is no less than `leastMissOf` the distance in x.
    int bestTick(int x, auto leastMissOf, auto missOf) const;

    std::shared_ptr<const Replay> m_replay;
    int m_ticksApart;
    std::vector<Keyframe> m_keyframes;
    std::vector<int> m_secondMarks;
    int m_lastTick = 0;
    Point m_lastCentre;
};

} // namespace sortie::flight
