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

/// Whether a flyer is under way. A placed one wakes at the right edge, and moves from the next tick on.
bool flies(Actor& flyer, World& world) {
    if (flyer.age == 0 || flyer.moving)
        return flyer.age > 0;
    if (flyer.box.x <= world.fieldRight())
        world.setOff(flyer);
    return false;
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
        if (!isInMissilesPath(missile, world.shipAt()) || missile.box.x >= world.fieldRight() || !world.waves().launch)
            return;
        world.setOff(missile);
        world.sounds |= LaunchSound;
    }
    missile.box.y -= speed;
    const bool crashed = world.terrain().hits(missile.box);
    if (crashed)
        world.bursts.push_back({missile.box.centre()});
    missile.gone = crashed || missile.box.bottom() < 0;
}

void bobUpAndDown(Actor& ufo, World& world) {
    constexpr int speed = 5;
    if (ufo.age == 0)
        ufo.rising = world.random.percent(50);
    if (!flies(ufo, world))
        return;
    const Terrain& terrain = world.terrain();
    if (ufo.rising && terrain.holds({ufo.box.x + 1, ufo.box.y - 37}))
        ufo.rising = false;
    if (!ufo.rising && terrain.holds({ufo.box.x + 1, ufo.box.y + 52}))
        ufo.rising = true;

    // The probes only look up and down, so rock ahead is avoided by trying each move in turn.
    const int ahead = ufo.rising ? -speed : speed;
    for (const Point move : {Point{1, ahead}, {1, -ahead}, {1, 0}, {0, ahead}, {0, -ahead}}) {
        if (world.isOpenAir(ufo.box.moved(move))) {
            ufo.box = ufo.box.moved(move);
            ufo.rising = move.y == 0 ? ufo.rising : move.y < 0;
            return;
        }
    }
}

void hurtleLeft(Actor& fireball, World& world) {
    constexpr int speed = 7;
    if (!flies(fireball, world))
        return;
    fireball.box.x -= speed;
    fireball.gone = world.terrain().hits(fireball.box);
}

} // namespace sortie::scramble
