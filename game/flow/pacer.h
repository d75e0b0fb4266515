#pragma once

#include "game/core/game.h"

#include <algorithm>
#include <chrono>

namespace sortie {

/// Decides from elapsed time alone how many ticks are due, so the pace does not depend on when it is asked.
class Pacer {
public:
    using Time = std::chrono::nanoseconds;

    explicit Pacer(Time start = {}, int speedPercent = 100) : m_start(start), m_speedPercent(speedPercent) {}

    /// After a long stall the lost time is given up, not made up.
    int takeDueTicks(Time now) {
        if (now - nextFrame() > std::chrono::milliseconds(150))
            m_start += now - nextFrame();
        int ticks = 0;
        for (; timeOfTick(m_ticksTaken + 1) <= now; ++m_ticksTaken)
            ++ticks;
        return ticks;
    }
    /// When the next picture is due. Above full speed, a picture has several ticks.
    Time nextFrame() const { return timeOfTick(m_ticksTaken + std::max(m_speedPercent / 100, 1)); }

private:
    Time timeOfTick(long long tick) const {
        return m_start + Time(std::chrono::seconds(100)) / m_speedPercent * tick / ticksPerSecond;
    }

    Time m_start;
    int m_speedPercent;
    long long m_ticksTaken = 0;
};

} // namespace sortie
