#pragma once

#include "game/core/input.h"
#include "game/core/random.h"
#include "game/scramble/playtest/skill.h"

#include <array>
#include <vector>

namespace sortie::playtest {

/// About normal, with a standard deviation of 1, from 64 random bits.
constexpr double bellOf(std::uint64_t bits) {
    const std::uint64_t sum = (bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff) + (bits >> 48);
    return (static_cast<double>(sum) / 0xffff - 2) * 1.7320508;
}

/// From this tick on, these steering buttons are held.
struct Change {
    int tick = 0;
    Buttons steering = 0;
};

struct Plan {
    static constexpr int mostChanges = 2;
    std::array<Change, mostChanges> changes;
    int count = 0;
};

/// Turns what a player means to press into what it presses: a little early or late, and only so often.
class Hands {
public:
    Hands(const Traits& traits, std::uint64_t seed);

    /// The steering that is meant for a tick in the last second, or later.
    Buttons meantAt(int tick) const;
    /// Whether no change that was meant for this tick or later has been made already.
    bool areFreeFrom(int tick) const { return m_meant[m_made - 1].tick < tick; }
    /// Takes back the changes that are meant for this tick or later, and gives them.
    Plan takeBackFrom(int tick);
    /// The first tick for one more change, after `others` more than those that are meant.
    int readyAt(int others) const;
    void steer(Change change) { m_meant.push_back(change); }
    /// Holds Fire or Bomb for some ticks. If it is held until then anyway, that goes on.
    void hold(Button weapon, int tick, int ticks);

    /// To be called for each tick in turn.
    Buttons press(int tick);

private:
    struct Burst {
        int from = 0;
        int until = 0;
    };

    void makeDueChange(int tick);

    const Traits* m_traits;
    Random m_random;
    std::vector<Change> m_meant;
    std::size_t m_made = 1;    ///< How many of them have been made.
    std::vector<int> m_recent; ///< When as many as a second allows were made, the earliest first.
    double m_lastError = 0;
    double m_nextSlip; ///< Drawn ahead, so that thinking again does not throw the dice again.
    Burst m_fire;
    Burst m_bomb;
};

} // namespace sortie::playtest
