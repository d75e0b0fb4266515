#include "game/scramble/playtest/eyes.h"

#include "game/scramble/playtest/chart.h"

#include <algorithm>

namespace sortie::playtest {

using namespace scramble;

const Observation& Eyes::look(const Scramble& game) {
    constexpr std::size_t mostThings = 20;
    const World& world = game.world();
    const Box ship = game.shipBox();
    m_byDistance.clear();
    for (const Actor& actor : game.actors()) {
        const bool passed = !actor.moving && actor.box.right() < ship.x;
        // What stands is judged with the rock round it, so it must have come in whole.
        const int seenFrom = actor.moving ? actor.box.x : actor.box.right() + projectileSize;
        if (seenFrom >= world.fieldRight() || passed || actor.kind->glyph == Glyph::Checkpoint)
            continue;
        const Point way = actor.box.centre() - ship.centre();
        const bool standsOut = actor.kind->prize == Prize::Base || actor.kind->glyph == Glyph::Gate;
        m_byDistance.emplace_back(way.dot(way) / (standsOut ? 16 : actor.moving ? 4 : 1), &actor);
    }
    const std::size_t noticed = std::min(m_byDistance.size(), mostThings);
    std::ranges::partial_sort(m_byDistance, m_byDistance.begin() + static_cast<std::ptrdiff_t>(noticed));

    m_before.swap(m_now.things);
    m_now.things.clear();
    for (const auto& [distance, actor] : std::span(m_byDistance).first(noticed)) {
        const int entered = game.tick() - actor->age;
        Thing thing{
            .kind = actor->kind,
            .identity =
                scatter((static_cast<std::uint64_t>(entered) << 32) + actor->home.column * 64LL + actor->home.row),
            .box = actor->box,
            .beam = actor->kind->glyph == Glyph::Gate ? actor->beam() : Box{},
            .windUp = actor->windUp,
            .hurtBy = static_cast<Buttons>((actor->isHurtBy(Fire) ? Fire : 0) | (actor->isHurtBy(Bomb) ? Bomb : 0)),
            .moving = actor->moving,
            .ofFlagship = world.fight.isOn() && actor->home == world.fight.home};
        if (thing.moving)
            thing.velocity = velocityOf(thing);
        m_now.things.push_back(thing);
    }
    m_now.tick = game.tick();
    m_now.ship = game.ship();
    m_now.fuel = game.fuel();
    return m_now;
}

PointF Eyes::velocityOf(const Thing& thing) const {
    // A squadron or a volley has one identity, so of those it is the one that was heading here.
    constexpr double furthest = 40;
    double least = furthest * furthest;
    PointF velocity;
    for (const Thing& before : m_before) {
        if (before.identity != thing.identity || before.kind != thing.kind)
            continue;
        const PointF moved = exact(thing.box.centre() - before.box.centre());
        const PointF surprise = moved - before.velocity * beatTicks;
        if (surprise.dot(surprise) >= least)
            continue;
        least = surprise.dot(surprise);
        // A steady motion is judged better the longer it is watched.
        velocity = before.velocity + surprise * ((least <= 4 ? 0.4 : 1.0) / beatTicks);
    }
    return velocity;
}

} // namespace sortie::playtest
