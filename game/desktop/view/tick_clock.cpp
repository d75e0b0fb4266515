#include "game/desktop/view/tick_clock.h"

#include "game/core/game.h"

#include <algorithm>

namespace sortie {

using namespace std::chrono_literals;

int Pacer::takeDueTicks(Time now) {
    constexpr Time longestStall = 150ms;
    if (now - nextFrame() > longestStall)
        m_start += now - nextFrame();
    int ticks = 0;
    for (; timeOfTick(m_ticksTaken + 1) <= now; ++m_ticksTaken)
        ++ticks;
    return ticks;
}

Pacer::Time Pacer::nextFrame() const {
    return timeOfTick(m_ticksTaken + std::max(m_speedPercent / 100, 1));
}

Pacer::Time Pacer::timeOfTick(long long tick) const {
    return m_start + Time(1s) * 100 / m_speedPercent * tick / ticksPerSecond;
}

TickClock::TickClock() {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &TickClock::wake);
    m_elapsed.start();
}

void TickClock::run(int speedPercent) {
    if (speedPercent == m_speedPercent)
        return;
    m_speedPercent = speedPercent;
    m_pacer = Pacer(now(), speedPercent);
    m_timer.start(0);
}

void TickClock::stop() {
    m_speedPercent = 0;
    m_timer.stop();
}

void TickClock::wake() {
    const int ticks = m_pacer.takeDueTicks(now());
    m_timer.start(std::max(std::chrono::ceil<std::chrono::milliseconds>(m_pacer.nextFrame() - now()), 0ms));
    if (ticks > 0)
        emit due(ticks);
}

} // namespace sortie
