#include "game/scramble/playtest/hands.h"

#include "game/core/game.h"

#include <algorithm>
#include <cmath>

namespace sortie::playtest {

Hands::Hands(const Traits& traits, std::uint64_t seed)
    : m_traits(&traits), m_random(seed), m_meant{{-ticksPerSecond, 0}},
      m_recent(traits.changesPerSecond, -2 * ticksPerSecond), m_nextSlip(bellOf(m_random.next())) {}

Buttons Hands::meantAt(int tick) const {
    auto change = m_meant.end() - 1;
    while (change != m_meant.begin() && change->tick > tick)
        --change;
    return change->steering;
}

Plan Hands::takeBackFrom(int tick) {
    Plan plan;
    for (; m_meant.size() > m_made && m_meant.back().tick >= tick; m_meant.pop_back())
        plan = {{m_meant.back(), plan.changes[0]}, plan.count + 1};
    return plan;
}

int Hands::readyAt(int others) const {
    const std::size_t index = m_meant.size() - m_made + others;
    return ticksPerSecond +
           (index < m_recent.size() ? m_recent[index] : m_meant[m_made + index - m_recent.size()].tick);
}

void Hands::hold(Button weapon, int tick, int ticks) {
    Burst& burst = weapon == Fire ? m_fire : m_bomb;
    const int from = tick + static_cast<int>(std::lround(bellOf(m_random.next()) * m_traits->timingError));
    burst = {burst.until >= tick ? burst.from : from, from + ticks};
}

Buttons Hands::press(int tick) {
    if (m_made < m_meant.size())
        makeDueChange(tick);
    const auto holds = [tick](Burst burst) { return burst.from <= tick && tick < burst.until; };
    return m_meant[m_made - 1].steering | (holds(m_fire) ? Fire : 0) | (holds(m_bomb) ? Bomb : 0);
}

void Hands::makeDueChange(int tick) {
    // The two ends of a short tap are one movement, and err alike. Each alone still errs as the traits say.
    constexpr double movementTicks = 8;
    const int meant = m_meant[m_made].tick;
    const double alike = movementTicks / (movementTicks + meant - m_meant[m_made - 1].tick);
    const double error = alike * m_lastError + std::sqrt(1 - alike * alike) * m_nextSlip * m_traits->timingError;
    if (tick + 0.5 < meant + error || tick < m_recent.front() + ticksPerSecond)
        return;
    ++m_made;
    m_lastError = error;
    m_nextSlip = bellOf(m_random.next());
    std::shift_left(m_recent.begin(), m_recent.end(), 1);
    m_recent.back() = tick;
    if (m_made > m_recent.size() + 2) {
        m_meant.erase(m_meant.begin());
        --m_made;
    }
}

} // namespace sortie::playtest
