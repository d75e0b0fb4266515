#include "game/small_games/shoplifter/shoplifter.h"

#include <algorithm>
#include <utility>

namespace sortie::shoplifter {
namespace {

constexpr int guardStepTicks = 30;
constexpr int armTicks = 6;
constexpr int goodPoints = 10;
constexpr Point placeWhenTimeIsUp{18, 16};

} // namespace

Sounds Shoplifter::step(Input input) {
    const Buttons pressed = input.buttons & ~std::exchange(m_lastButtons, input.buttons);
    m_sounds = 0;
    ++m_outcome.ticks;
    ++m_phaseTicks;
    m_visit.boy.armTicksLeft = std::max(m_visit.boy.armTicksLeft - 1, 0);

    switch (m_phase) {
    case Phase::Stealing:
        steal(pressed);
        break;
    case Phase::Seen:
        if (m_phaseTicks % beatTicks == 0)
            approach();
        break;
    case Phase::Shouting:
        after(shoutTicks, Phase::Shutters, ShutterSound);
        break;
    case Phase::Shutters:
        after(shutterTicks, Phase::March, MarchSound);
        break;
    case Phase::March:
        after(marchTicks, Phase::Over);
        break;
    case Phase::Over:
        break;
    case Phase::Bonus:
        after(bonusTicks, Phase::Cheering, CheerSound);
        break;
    case Phase::Cheering:
        if (after(cheerTicks, Phase::Restocking, RestockSound))
            m_visit = {};
        break;
    case Phase::Restocking:
        after(restockTicks, Phase::Stealing);
        break;
    }
    return m_sounds;
}

Status Shoplifter::status() const {
    const Point at = m_visit.boy.at;
    return {.outcome = m_outcome,
            .over = m_phase == Phase::Over,
            .player = {static_cast<double>(at.x), static_cast<double>(at.y)},
            .doomed = m_outcome.deaths > 0};
}

void Shoplifter::steal(Buttons pressed) {
    for (const Button button : {Up, Down, Left, Right}) {
        const Input press{static_cast<Buttons>(pressed & button)};
        if (press.buttons != 0)
            moveBoy(press.horizontal(), press.vertical());
    }
    if (m_visit.goods.count() == 0) {
        m_outcome.score += m_visit.bonus();
        m_outcome.cleared = true;
        enter(Phase::Bonus, BonusSound);
        return;
    }
    if (m_phaseTicks % guardStepTicks != 0)
        return;

    patrol();
    const bool timeIsUp = --m_visit.halfSecondsLeft == 0;
    if (timeIsUp)
        m_visit.boy.at = placeWhenTimeIsUp;
    if (timeIsUp || guardSees(m_visit.guard.at.x, m_visit.boy.at.x)) {
        m_visit.guard.at.x = m_visit.boy.at.x;
        ++m_outcome.deaths;
        enter(Phase::Seen, SeenSound);
    }
}

void Shoplifter::moveBoy(int dx, int dy) {
    Boy& boy = m_visit.boy;
    const Point next{boy.at.x + dx, boy.at.y + dy};
    if (boyMayStand(next)) {
        boy.at = next;
        boy.armTicksLeft = 0;
        m_sounds |= StepSound;
    } else if (dx != 0 && m_visit.goods.take({boy.at.x + (dx < 0 ? -1 : figureSize), boy.at.y + 1})) {
        boy.armSide = dx;
        boy.armTicksLeft = armTicks;
        m_outcome.score += goodPoints;
        m_sounds |= TakeSound;
    }
}

void Shoplifter::patrol() {
    Guard& guard = m_visit.guard;
    if (guard.stepsLeftInRun == 0) {
        guard.facing = m_random.percent(50) ? 1 : -1;
        guard.stepsLeftInRun = m_random.between(1, 5);
    }
    const int next = guard.at.x + guard.facing;
    if (next < 0 || next > storeWidth - figureSize)
        guard.facing = -guard.facing;
    guard.at.x += guard.facing;
    --guard.stepsLeftInRun;
    m_sounds |= GuardStepSound;
}

void Shoplifter::approach() {
    const int justOver = m_visit.boy.at.y - figureSize;
    int& y = m_visit.guard.at.y;
    y = std::min(y + 1, justOver);
    if (y == justOver)
        enter(Phase::Shouting, ShoutSound);
    else
        m_sounds |= GuardStepSound;
}

bool Shoplifter::after(int ticks, Phase next, Sounds sounds) {
    if (m_phaseTicks < ticks)
        return false;
    enter(next, sounds);
    return true;
}

void Shoplifter::enter(Phase phase, Sounds sounds) {
    m_phase = phase;
    m_phaseTicks = 0;
    m_sounds |= sounds;
}

} // namespace sortie::shoplifter
