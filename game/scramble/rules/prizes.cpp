#include "game/scramble/rules/scramble.h"

#include <algorithm>

namespace sortie::scramble {

/// Or collects it, if it is a pick-up.
void Scramble::destroy(Actor& actor) {
    const Kind& kind = *actor.kind;
    actor.gone = true;
    if (!actor.moving)
        m_world.wrecks.add(actor.home);
    Burst burst{
        .centre = actor.box.centre(), .points = actor.moving ? kind.points.moving : kind.points.standing, .of = &kind};
    if (kind.role != Role::Pickup) {
        m_world.sounds |= HitSound;
        ++m_tally.targetsHit;
        lengthenChain();
    }
    givePrize(actor, burst);
    burst.points *= m_chain.multiplier();
    burst.bonus *= m_chain.multiplier();
    addScore(burst.points + burst.bonus);
    m_world.bursts.push_back(burst);
    if (kind.prize == Prize::Base)
        destroyBase(actor);
}

void Scramble::givePrize(Actor& actor, Burst& burst) {
    switch (actor.kind->prize) {
    case Prize::Fuel:
        m_fuel = std::min(m_fuel + tankFuel, fullFuel);
        m_world.sounds |= RefuelSound;
        break;
    case Prize::Gamble:
        burst.points *= std::max(m_world.random.between(0, luckiestGamble), 1);
        break;
    case Prize::Blast:
        m_world.blast(actor);
        break;
    case Prize::Formation:
        for (Actor& comrade : m_world.actors)
            comrade.comradesLost += comrade.home == actor.home ? 1 : 0;
        if (actor.comradesLost == squadronSize) {
            burst.bonus = squadronBonus;
            m_world.sounds |= SquadronBonusSound;
        }
        break;
    case Prize::Shield:
        m_shield = true;
        m_world.sounds |= ShieldUpSound;
        break;
    case Prize::RapidFire:
        m_rapidTicks = rapidFireTicks;
        m_world.sounds |= RapidSound;
        break;
    case Prize::Base:
    case Prize::None:
        break;
    }
}

void Scramble::destroyBase(const Actor& base) {
    if (base.kind == &kindOf(Offspring::Core)) {
        for (Actor& actor : m_world.actors) {
            if (actor.kind->glyph == Glyph::Flagship)
                m_world.bursts.push_back(
                    {.centre = actor.box.centre(), .of = actor.kind, .temper = temperOf(actor.home)});
            actor.gone = actor.gone || actor.home == base.home || actor.kind == &kindOf(Offspring::Bullet);
        }
        m_world.wrecks.add(base.home);
        m_world.fight = {};
        m_world.sounds |= FlagshipDownSound;
    }
    if (--m_basesStanding == 0)
        clearCourse();
}

void Scramble::lengthenChain() {
    if (course().rules.chainTicks == 0)
        return;
    const int before = m_chain.multiplier();
    m_chain = {m_chain.kills + 1, course().rules.chainTicks};
    m_tally.bestChain = std::max(m_tally.bestChain, m_chain.kills);
    if (m_chain.multiplier() > before)
        m_world.sounds |= ChainSound;
}

void Scramble::addScore(int points) {
    constexpr int extraShipScore = 10'000;
    m_score += points;
    if (m_score >= extraShipScore && !m_extraShipGiven) {
        m_extraShipGiven = true;
        ++m_ships;
        m_world.sounds |= ExtraShipSound;
    }
}

} // namespace sortie::scramble
