#pragma once

#include "game/scramble/playtest/eyes.h"
#include "game/scramble/playtest/hands.h"
#include "game/scramble/playtest/outlook.h"

namespace sortie::playtest {

/// A simulated player. What it sees in one tick first shows in its presses a reaction time later.
class Player {
public:
    /// The chart must outlive it.
    Player(Chart& chart, Skill skill, std::uint64_t seed);

    bool looksAt(int tick) const { return (tick + m_lead) % beatTicks == 0; }
    void see(const Observation& seen);
    /// To be called for each tick in turn, after any look at it.
    Input inputAt(int tick);

private:
    static constexpr int longestLead = 32;

    // player.cpp
    void reckon(const Observation& seen);
    Point reckonedAt(int tick) const;
    void useWeapons(const Observation& seen);
    /// A number that stays the same for one thing and one player.
    std::uint64_t whimAbout(const Thing& thing) const { return scatter(m_seed ^ thing.identity); }
    bool lapsesOn(const Thing& thing) const;

    // expectations.cpp
    void expect(const Observation& seen);
    int worthOf(const Thing& thing, int fuel) const;
    TargetBits addTarget(const Thing& thing, int worth);
    void addHazard(int beat, const Box& box, TargetBits target = 0);
    void expectMotion(const Thing& thing, int from);
    void expectBullet(const Thing& gun);
    void expectBeam(const Thing& gate);
    void takePost(const Observation& seen);

    Chart* m_chart;
    const Traits* m_traits;
    std::uint64_t m_seed;
    int m_lead; ///< From a look to the first tick that is planned after it.
    Hands m_hands;
    std::array<Buttons, longestLead> m_underWay{}; ///< Presses that are decided and not yet made, by tick.

    int m_seenTick = 0;
    std::array<scramble::Ship, longestLead> m_reckoned; ///< From the tick seen, where its presses should take the ship.
    Outlook m_outlook;
    int m_expectedCost = 0;        ///< Of its last plan.
    std::optional<int> m_beamTick; ///< When it saw that gates would strike.
    std::uint64_t m_bombed = 0;    ///< What it last dropped a bomb on,
    int m_bombedUntil = 0;         ///< and when it will see whether that hit.
};

} // namespace sortie::playtest
