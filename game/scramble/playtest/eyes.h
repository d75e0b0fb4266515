#pragma once

#include "game/scramble/rules/scramble.h"

#include <vector>

namespace sortie::playtest {

/// Something on the screen, with only what can be told by looking at it.
struct Thing {
    const scramble::Kind* kind = nullptr;
    std::uint64_t identity = 0; ///< The same from one look to the next.
    Box box;
    PointF velocity; ///< Over the ground, as judged from the looks before.
    Box beam;        ///< A gate's.
    int windUp = 0;
    Buttons hurtBy = 0;
    bool moving = false;
    bool ofFlagship = false;
};

/// All that a player learns of a game, besides the rock in its chart.
struct Observation {
    int tick = 0;
    scramble::Ship ship;
    int fuel = 0;
    std::vector<Thing> things; ///< The nearest first. In a crowd, not all.
};

/// The one part of a player that is shown the game.
class Eyes {
public:
    /// To be called once a beat.
    const Observation& look(const scramble::Scramble& game);

private:
    PointF velocityOf(const Thing& thing) const;

    Observation m_now;
    std::vector<Thing> m_before;
    std::vector<std::pair<int, const scramble::Actor*>> m_byDistance;
};

} // namespace sortie::playtest
