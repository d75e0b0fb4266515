#include "game/scramble/rules/behaviours.h"
#include "game/scramble/rules/world.h"

namespace sortie::scramble {
namespace {

bool isInMissilesPath(const Actor& missile, Point ship) {
    const int below = missile.box.y - ship.y;
    // Doubled, since the ship's centre is on a half pixel.
    const int doubleLead = 2 * (missile.box.centre().x - ship.x - missile.aimError) - shipWidth;
    return below > 0 && 3 * doubleLead <= 4 * below;
}

bool isInMinesPath(const Actor& mine, const Box& ship, int warningTicks) {
    const int below = ship.y - mine.box.y;
    const int fallTicks = std::max(12 + below / 6, 0);
    const int lead = mine.box.centre().x - ship.centre().x;
    return below > -cellHeight && lead > 0 && lead <= (warningTicks + fallTicks) * cameraSpeed;
}

/// Sets a waiting actor off once it has been triggered and has given its warning.
bool setsOff(Actor& actor, World& world, bool triggered, Sound warning) {
    if (actor.windUp == 0 && !(triggered && world.mayAttack(actor)))
        return false;
    if (actor.windUp == 0 && world.rules().warningTicks > 0)
        world.sounds |= warning;
    if (actor.windUp++ < world.rules().warningTicks)
        return false;
    actor.windUp = 0;
    world.setOff(actor);
    return true;
}

} // namespace

void standStill(Actor&, World&) {}

void launchAtShip(Actor& missile, World& world) {
    constexpr int maxAimError = 120;
    constexpr int speed = 3;
    if (missile.age == 0) {
        missile.aimError = world.random.between(-maxAimError, maxAimError);
        return;
    }
    if (!missile.moving) {
        const Point shipThen = world.shipAt() + Point{world.rules().warningTicks * cameraSpeed, 0};
        if (!setsOff(missile, world, isInMissilesPath(missile, shipThen) && world.waves().launch, WindUpSound))
            return;
        world.sounds |= LaunchSound;
    }
    missile.box.y -= speed;
    const bool crashed = world.terrain().hits(missile.box);
    if (crashed)
        world.bursts.push_back({missile.box.centre()});
    missile.gone = crashed || missile.box.bottom() < 0;
}

void fireAtShip(Actor& turret, World& world) {
    constexpr int reach = 620;
    const int ahead = turret.box.x - world.shipBox().right();
    if (world.windsUp(turret, ahead > 0 && ahead < reach, turretReloadTicks))
        world.fireBullet(turret.box.centre(), world.aimFrom(turret.box.centre(), turretBulletSpeed));
}

void dropOnShip(Actor& mine, World& world) {
    constexpr int topSpeed = 6 * fineness;
    const auto triggered = [&] { return isInMinesPath(mine, world.shipBox(), world.rules().warningTicks); };
    if (!mine.moving && !setsOff(mine, world, triggered(), MineShakeSound))
        return;
    mine.velocity.y = std::min(mine.velocity.y + fineness / 4, topSpeed);
    mine.box = mine.box.moved(mine.stride());
    if (world.terrain().hits(mine.box)) {
        world.bursts.push_back({.centre = mine.box.centre(), .of = mine.kind});
        world.blast(mine);
    }
    mine.gone = mine.gone || mine.box.y > fieldHeight;
}

void barTheWay(Actor& gate, World& world) {
    if (gate.age == 0) {
        const int way = isInverted(*world.course->level, gate.home) ? 2 : -2;
        Box tip{gate.box.centre().x - beamWidth / 2, way > 0 ? gate.box.bottom() : gate.box.y - 2, beamWidth, 2};
        while (world.isOpenAir(tip))
            tip.y += way;
        gate.beamEnd = way > 0 ? tip.y : tip.bottom();
    }
    // By the camera, so that all gates keep one beat and it is the same in every life.
    const int beat = world.camera / cameraSpeed % gateBeatTicks;
    const bool warnedInTime = world.ticksSincePlaced - beat + windUpTicks > world.rules().graceTicks;
    gate.windUp = warnedInTime && beat < windUpTicks ? beat + 1 : 0;
    gate.beaming = warnedInTime && beat >= windUpTicks && beat < windUpTicks + gateBeamTicks;
    if (gate.beaming && beat == windUpTicks && gate.box.x < world.fieldRight())
        world.sounds |= GateSound;
}

} // namespace sortie::scramble
