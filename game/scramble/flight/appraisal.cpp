#include "game/scramble/flight/appraisal.h"

#include "game/scramble/flight/gunner.h"

#include <cstdlib>
#include <limits>

namespace sortie::flight {
namespace {

using scramble::Actor;
using scramble::cameraSpeed;
using scramble::Scramble;

/// What is left of a distance once some slack is allowed.
int beyond(int distance, int slack) {
    return std::max(std::abs(distance) - slack, 0);
}

int awayFromCruising(const Scramble& game) {
    const int maxOffset = game.course().rules.maxOffset;
    return beyond(game.ship().offset - maxOffset * 3 / 8, maxOffset / 8);
}

/// To the nearest place from which to hit a weak point. While none is open, that is above the hull and well back.
int awayFromWeakPoints(const Scramble& game, int hullSpeed) {
    constexpr int bombingHeight = 70;
    constexpr int shootingRange = 250;
    const scramble::Fight& fight = game.world().fight;
    const Box muzzle = scramble::muzzle(game.shipAt());
    int nearest = std::numeric_limits<int>::max();
    for (const Actor& part : game.actors()) {
        if (part.home != fight.home)
            continue;
        const Point way = part.box.centre() - muzzle.centre();
        const int lead = hullSpeed * way.x / (scramble::shotSpeed - cameraSpeed) / scramble::fineness;
        if (part.isHurtBy(Fire))
            nearest = std::min(nearest, beyond(way.y + lead, part.box.height / 3) +
                                            beyond(way.x - shootingRange, shootingRange / 5) / 3);
        else if (part.isHurtBy(Bomb))
            nearest = std::min(nearest, beyond(way.x - bombThrow, part.box.width / 4) +
                                            beyond(way.y - bombingHeight, bombingHeight / 2));
    }
    if (nearest != std::numeric_limits<int>::max())
        return nearest;
    return (awayFromCruising(game) + beyond(fight.at.y - bombingHeight - muzzle.y, bombingHeight / 2)) / 2;
}

/// By how many pixels the bullet must be missed further, if the ship holds its course.
int inWayOfBullet(const Box& ship, const Actor& bullet) {
    constexpr int ticksForeseen = 32;
    constexpr int berth = 26;
    const PointF way = exact(ship.centre() - bullet.box.centre());
    const PointF speed = exact(bullet.velocity) * (1.0 / scramble::fineness) - PointF{cameraSpeed, 0};
    const double ticks = way.dot(speed) / std::max(speed.dot(speed), 1.0);
    if (ticks < 0 || ticks > ticksForeseen)
        return 0;
    const PointF miss = way - speed * ticks;
    return std::max(berth - static_cast<int>(std::max(std::abs(miss.x) / 2, std::abs(miss.y))), 0);
}

/// By how many ticks the ship must be earlier or later to find the beam off, if it holds its course.
int inWayOfBeam(const Scramble& game, const Actor& gate) {
    using scramble::gateBeatTicks;
    constexpr int ticksForeseen = 110;
    constexpr int spareTicks = 4;
    const Box ship = game.shipBox();
    const Box beam = gate.beam();
    const int entry = (beam.x - ship.right()) / cameraSpeed;
    const int crossing = (ship.width + beam.width) / cameraSpeed;
    if (entry < -crossing || entry > ticksForeseen || ship.bottom() <= beam.y || beam.bottom() <= ship.y)
        return 0;
    const int late =
        (game.camera() / cameraSpeed + entry + crossing + spareTicks + gateBeatTicks - scramble::windUpTicks) %
        gateBeatTicks;
    return std::clamp(scramble::gateBeamTicks + crossing + 2 * spareTicks - late, 0, late);
}

} // namespace

int awkwardness(const Scramble& game, int hullSpeed) {
    constexpr int noticeRange = 260;
    constexpr int perPixelOfAim = 3;
    constexpr int perPixelOfBullet = 12;
    constexpr int perTickOfBeam = 12;
    if (game.course().rules.edition < Edition::Wide)
        return 0;
    const Box ship = game.shipBox();
    int danger = 0;
    const Actor* wanted = nullptr;
    for (const Actor& actor : game.actors()) {
        const scramble::Kind& kind = *actor.kind;
        if (kind.glyph == Glyph::Gate)
            danger += perTickOfBeam * inWayOfBeam(game, actor);
        else if (kind.hits == 0 && actor.velocity != Point{})
            danger += perPixelOfBullet * inWayOfBullet(ship, actor);
        else if (kind.role == Role::Pickup && kind.prize != scramble::Prize::None && actor.box.right() > ship.x &&
                 actor.box.x < (wanted != nullptr ? wanted->box.x : ship.right() + noticeRange))
            wanted = &actor;
    }
    const int awayFromPickup = wanted != nullptr ? beyond(wanted->box.centre().y - ship.centre().y, 12) : 0;
    if (game.world().fight.isOn())
        return danger + perPixelOfAim * awayFromWeakPoints(game, hullSpeed) + awayFromPickup;
    return danger + awayFromCruising(game) + perPixelOfAim * awayFromPickup;
}

} // namespace sortie::flight
