#include "game/scramble/playtest/player.h"

#include "game/scramble/playtest/planner.h"

#include <algorithm>
#include <cmath>

namespace sortie::playtest {

using namespace scramble;

Player::Player(Chart& chart, Skill skill, std::uint64_t seed)
    : m_chart(&chart), m_traits(&traitsOf(skill)), m_seed(seed),
      // A press is meant for a little after the reaction time, so that it can come early as well as late.
      m_lead(m_traits->reactionTicks + static_cast<int>(m_traits->timingError)), m_hands(*m_traits, seed) {}

Input Player::inputAt(int tick) {
    const int decided = tick + m_traits->reactionTicks;
    m_underWay[decided % longestLead] = m_hands.press(decided);
    return {m_underWay[tick % longestLead]};
}

void Player::see(const Observation& seen) {
    constexpr int dislikeOfSpeed = 260;
    constexpr int beatsBetweenThoughts = 4;
    constexpr int unease = 60;
    reckon(seen);
    expect(seen);
    useWeapons(seen);
    const int tick = seen.tick + m_lead;
    if (!m_hands.areFreeFrom(tick))
        return;
    const Plan inHand = m_hands.takeBackFrom(tick);
    Situation situation{.tick = tick,
                        .ship = m_reckoned[m_lead],
                        .steering = m_hands.meantAt(tick),
                        .dislikeOfSpeed = m_traits->thinksOfSpeed || m_outlook.post ? 0 : dislikeOfSpeed,
                        .inHand = inHand};
    // What it has been shooting at since will be gone, though it has yet to see that.
    for (int since = beatTicks; since <= m_lead; since += beatTicks)
        m_outlook.attack(m_chart->rules(), reckonedAt(seen.tick + since),
                         reckonedAt(seen.tick + since) - reckonedAt(seen.tick + since - beatTicks), situation.progress);
    // Whether it has dropped a bomb it knows better.
    for (std::size_t index = 0; index < mostTargets; ++index)
        situation.progress.chances[index] = (situation.progress.shot >> index & 1) != 0 ? 100 : 0;
    // It thinks afresh every few beats, and at once when things look worse than they did.
    if (tick / beatTicks % beatsBetweenThoughts != 0)
        situation.contentUpTo = m_expectedCost + unease;
    const auto [plan, cost] = planSteering(*m_chart, m_outlook, situation, m_hands);
    for (int index = 0; index < plan.count; ++index)
        m_hands.steer(plan.changes[index]);
    m_expectedCost = cost;
}

void Player::reckon(const Observation& seen) {
    m_seenTick = seen.tick;
    m_reckoned[0] = seen.ship;
    for (int since = 0; since < m_lead; ++since)
        m_reckoned[since + 1] = seen.fuel > 0
                                    ? steered(m_chart->rules(), m_reckoned[since], {m_hands.meantAt(seen.tick + since)})
                                    : fallen(m_reckoned[since]);
}

Point Player::reckonedAt(int tick) const {
    const Ship ship = m_reckoned[std::min(tick - m_seenTick, m_lead)];
    return {m_chart->cameraAt(tick) + ship.offset, ship.y};
}

bool Player::lapsesOn(const Thing& thing) const {
    // What moves catches the eye.
    return static_cast<int>(whimAbout(thing) % (thing.moving ? 300 : 100)) < m_traits->lapsePercent;
}

void Player::useWeapons(const Observation& seen) {
    const int tick = seen.tick + m_lead;
    const Point ship = reckonedAt(tick);
    const Box gun = muzzle(ship);
    // Only two bombs fall at a time, so they are saved for what matters, and for short falls.
    constexpr int idleBombHeight = 200;
    const bool saving = std::ranges::any_of(m_outlook.targets,
                                            [](const Target& target) { return target.worth > 0 && !target.byTouch; });
    bool fire = false;
    for (const Thing& thing : seen.things) {
        if (thing.hurtBy == 0 || (thing.box.right() < gun.x && !thing.ofFlagship))
            continue;
        const int above = thing.box.y - gun.bottom();
        const int aside = std::max(above, gun.y - thing.box.bottom());
        fire = fire || ((thing.hurtBy & Fire) != 0 && aside < (thing.moving ? 160 : 40));
        if (thing.hurtBy == Bomb && above > 0 &&
            std::abs(thing.box.centre().x + m_lead * cameraSpeed - gun.right()) < thing.box.width)
            m_hands.hold(Bomb, tick, 2 * beatTicks);
        const bool matters = worthOf(thing, seen.fuel) > 0;
        if (thing.moving || above < 0 || (!matters && (saving || above > idleBombHeight || lapsesOn(thing))))
            continue;
        const std::optional<int> error = Target{thing.box, m_chart->approachTo(thing.box)}.bombError(ship);
        // The longer the fall, the worse it is judged.
        const double misjudged = bellOf(whimAbout(thing)) * m_traits->timingError * (1 + above / 32.0);
        if (error && std::abs(*error + misjudged) <= Outlook::bombLeeway) {
            // What matters gets a second bomb.
            m_hands.hold(Bomb, tick, beatTicks + (matters ? reloadTicks : 0));
            if (matters) {
                m_bombed = thing.identity;
                m_bombedUntil = seen.tick + m_lead + above / 4;
            }
        }
    }
    if (fire)
        m_hands.hold(Fire, tick, reloadTicks);
}

} // namespace sortie::playtest
