#include "game/scramble/playtest/player.h"

#include <algorithm>
#include <cmath>

namespace sortie::playtest {

using namespace scramble;

namespace {

Box wholePixels(const BoxF& box) {
    return {static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.width),
            static_cast<int>(box.height)};
}

} // namespace

void Player::expect(const Observation& seen) {
    m_outlook.clear();
    const Box hull = m_chart->rules().shipBox(reckonedAt(seen.tick + m_lead));
    const int reach = hull.right() + plannedBeats * beatTicks * (cameraSpeed + acceleration);
    int pursued = 0;
    for (const Thing& thing : seen.things) {
        const bool pickup = thing.kind->role == Role::Pickup;
        const bool awaited = thing.identity == m_bombed && seen.tick < m_bombedUntil;
        const bool ahead = thing.box.centre().x > hull.right();
        const int worth = pursued < 2 && ahead && !awaited ? worthOf(thing, seen.fuel) : 0;
        pursued += worth > 0 ? 1 : 0;
        const bool standing = !thing.moving && !pickup && thing.box.x < reach;
        const TargetBits target = worth > 0 || (standing && thing.hurtBy != 0) ? addTarget(thing, worth) : 0;
        if (pickup)
            continue;

        const bool setsOff =
            thing.windUp > 0 && (thing.kind->footing == Footing::Ground || thing.kind->footing == Footing::Ceiling);
        if (thing.moving)
            expectMotion(thing, seen.tick);
        else if (setsOff)
            expectMotion(thing, seen.tick + m_chart->rules().warningTicks - thing.windUp);
        else if (standing)
            for (int beat = 0; beat < plannedBeats; ++beat)
                addHazard(beat, thing.box, target);

        if (thing.beam.height > 0)
            expectBeam(thing);
        else if (thing.windUp > 0 && !setsOff)
            expectBullet(thing);
    }
    takePost(seen);
}

int Player::worthOf(const Thing& thing, int fuel) const {
    switch (thing.kind->prize) {
    case Prize::Base:
        return thing.ofFlagship ? 0 : 2 * crashCost;
    case Prize::Fuel:
        if (fuel > fullFuel - tankFuel / 2 || lapsesOn(thing))
            return 0;
        return fuel < lowFuel ? 900 : fuel < 2 * lowFuel ? 400 : 120;
    case Prize::Shield:
    case Prize::RapidFire:
        return lapsesOn(thing) ? 0 : 220;
    default:
        return 0;
    }
}

TargetBits Player::addTarget(const Thing& thing, int worth) {
    auto& targets = m_outlook.targets;
    // The last places are kept for what is worth something.
    if (targets.size() >= mostTargets - (worth > 0 ? 0 : 2))
        return 0;
    const bool byTouch = thing.kind->role == Role::Pickup;
    targets.push_back({thing.box, byTouch ? Approach{} : m_chart->approachTo(thing.box), worth, byTouch});
    return static_cast<TargetBits>(1U << (targets.size() - 1));
}

/// Unless the ship cannot come near it by the end of that beat.
void Player::addHazard(int beat, const Box& box, TargetBits target) {
    constexpr int margin = 40;
    const int ticks = (beat + 1) * beatTicks;
    const Box hull = m_chart->rules().shipBox(reckonedAt(m_seenTick + m_lead));
    const int climb = ticks * climbSpeed + margin;
    if (box.hits({hull.x - margin, hull.y - climb, hull.width + ticks * (cameraSpeed + acceleration) + 2 * margin,
                  hull.height + 2 * climb}))
        m_outlook.hazards[beat].push_back({box, target});
}

/// It goes on as it moves, from a tick on. Missiles rise, mines fall, and what steers turns back from rock.
void Player::expectMotion(const Thing& thing, int from) {
    constexpr int lateNotice = 120;
    const Point way = thing.box.centre() - m_chart->rules().shipBox(reckonedAt(m_seenTick)).centre();
    if (!thing.ofFlagship && lapsesOn(thing) && way.dot(way) > lateNotice * lateNotice)
        return;
    const Footing footing = thing.kind->footing;
    const bool steers = footing == Footing::Air && thing.hurtBy != 0 && !thing.ofFlagship;
    // These two always move alike, so one look is enough.
    const bool fireball = thing.kind->glyph == Glyph::Fireball;
    PointF velocity = footing == Footing::Ground ? PointF{0, -3} : fireball ? PointF{-7, 0} : thing.velocity;
    if (!thing.ofFlagship && !fireball) {
        const double misjudged = bellOf(whimAbout(thing)) * m_traits->timingError / 40;
        velocity.y += misjudged * (std::abs(velocity.x - cameraSpeed) + std::abs(velocity.y));
    }
    const int firstTick = m_seenTick + m_lead + beatTicks;
    const int lastTick = m_seenTick + m_lead + plannedBeats * beatTicks;
    if (way.x + (velocity.x - cameraSpeed - acceleration) * (lastTick - m_seenTick) > thing.box.width + shipWidth)
        return;

    BoxF box = exact(thing.box);
    for (int tick = m_seenTick, next = firstTick - m_lead / beatTicks * beatTicks; next <= lastTick;
         tick = next, next += beatTicks) {
        const int ticks = std::max(next - std::max(tick, from), 0);
        if (footing == Footing::Ceiling)
            velocity.y = std::min(velocity.y + ticks / 4.0, 6.0);
        const Box before = wholePixels(box.moved(velocity * ticks).moved(0, velocity.y * 6));
        if (steers && (before.y < -cellHeight || before.y > fieldHeight || m_chart->showsRockIn(before)))
            velocity.y = -velocity.y;
        box = box.moved(velocity * ticks);
        if (!steers && !thing.ofFlagship && m_chart->showsRockIn(wholePixels(box)))
            return;
        // It is drawn out over the beat, so that nothing slips between two.
        const double blur = std::abs(velocity.y) * std::min(ticks, beatTicks) / 2;
        if (next >= firstTick)
            addHazard((next - firstTick) / beatTicks,
                      wholePixels({box.x, box.y - blur, box.width, box.height + 2 * blur}));
    }
}

/// A gun that is about to fire will aim at where the ship then is.
void Player::expectBullet(const Thing& gun) {
    const int fires = m_seenTick + windUpTicks - gun.windUp;
    if (fires > m_seenTick + m_lead)
        return;
    const int kept = gun.ofFlagship ? (fires - m_seenTick) * cameraSpeed : 0;
    const Point from = gun.box.centre() + Point{kept, 0};
    const PointF way = exact(m_chart->rules().shipBox(reckonedAt(fires)).centre() - from);
    const double speed = 1.0 * turretBulletSpeed / fineness / std::max(std::sqrt(way.dot(way)), 1.0);
    const Kind& bullet = kindOf(Offspring::Bullet);
    expectMotion({.kind = &bullet,
                  .identity = gun.identity + static_cast<std::uint64_t>(fires),
                  .box = bullet.box.moved(from),
                  .velocity = way * speed + PointF{cameraSpeed, 0}},
                 fires);
}

/// All gates keep one beat, which a wind-up gives away.
void Player::expectBeam(const Thing& gate) {
    if (gate.windUp > 0) {
        const int strikes = m_seenTick + windUpTicks - gate.windUp + 1;
        m_beamTick = strikes + static_cast<int>(bellOf(scatter(m_seed)) * 2 * m_traits->timingError);
    }
    if (!m_beamTick)
        return;
    const int planned = m_seenTick + m_lead;
    for (int beat = 0; beat < plannedBeats; ++beat) {
        const int sinceStrike = (planned + (beat + 2) * beatTicks - *m_beamTick + gateBeatTicks) % gateBeatTicks;
        if (sinceStrike < gateBeamTicks + 2 * beatTicks)
            addHazard(beat, gate.beam);
    }
    const Box hull = m_chart->rules().shipBox(reckonedAt(planned));
    constexpr int heeded = 360;
    const bool bars = gate.beam.y < hull.bottom() + 2 * cellHeight && gate.beam.bottom() > hull.y - 2 * cellHeight;
    const int ahead = gate.beam.x - hull.right();
    if (bars && ahead > 0 && ahead < heeded && (!m_outlook.gate || gate.beam.x < m_outlook.gate->x))
        m_outlook.gate = Gate{gate.beam.x, *m_beamTick};
}

/// Level with the nearest weak point that shots hurt, or above one that only bombs do.
void Player::takePost(const Observation& seen) {
    const auto open =
        std::ranges::find_if(seen.things, [](const Thing& part) { return part.ofFlagship && part.hurtBy != 0; });
    if (open == seen.things.end())
        return;
    const Point centre = open->box.centre() - Point{m_chart->cameraAt(seen.tick), 0} - muzzle({}).centre();
    if (open->hurtBy == Bomb) {
        m_outlook.post = Post{{centre.x - 14, centre.y - 120}, {12, 40}};
    } else {
        const int drift = static_cast<int>(open->velocity.y * m_lead);
        m_outlook.post = Post{{m_chart->rules().maxOffset / 3, centre.y + drift}, {80, open->box.height / 2}};
    }
}

} // namespace sortie::playtest
