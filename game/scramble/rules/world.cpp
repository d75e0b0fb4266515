#include "game/scramble/rules/world.h"

#include <algorithm>
#include <cmath>

namespace sortie::scramble {

void World::enter(Actor actor) {
    actor.kind->behave(actor, *this);
    if (!actor.gone)
        actors.push_back(actor);
    admitNewcomers();
}

void World::admitNewcomers() {
    for (const Actor& actor : newcomers)
        actors.push_back(actor);
    newcomers.clear();
}

void World::setOff(Actor& actor) {
    actor.moving = true;
    if (actor.home.column >= 0)
        wrecks.add(actor.home);
}

bool World::windsUp(Actor& gun, bool wanted, int reloadTicks) {
    if (gun.timer > 0) {
        --gun.timer;
        return false;
    }
    if (gun.windUp == 0 && !(wanted && mayAttack(gun)))
        return false;
    if (gun.windUp++ == 0)
        sounds |= WindUpSound;
    if (gun.windUp <= windUpTicks)
        return false;
    gun.windUp = 0;
    gun.timer = static_cast<std::int16_t>(reloadTicks);
    // From closer than this, a bullet could not be dodged.
    constexpr int pointBlank = 80;
    const Point way = shipBox().centre() - gun.box.centre();
    return way.dot(way) > pointBlank * pointBlank;
}

Point World::aimFrom(Point from, int speed) const {
    const Point way = shipBox().centre() - from;
    // A square root is exact to the last bit on every machine.
    const int length = std::max(static_cast<int>(std::sqrt(way.dot(way))), 1);
    return {cameraSpeed * fineness + way.x * speed / length, way.y * speed / length};
}

void World::fireBullet(Point from, Point velocity) {
    // More would be a wall, and slow.
    constexpr int mostBullets = 48;
    const Kind* bullet = &kindOf(Offspring::Bullet);
    if (std::ranges::count(actors, bullet, &Actor::kind) + std::ssize(newcomers) >= mostBullets)
        return;
    newcomers.push_back({.kind = bullet, .box = bullet->box.moved(from), .velocity = velocity, .moving = true});
    sounds |= EnemyShotSound;
}

void World::blast(Actor& mine) {
    constexpr int fuseTicks = 7;
    mine.gone = true;
    sounds |= BlastSound;
    for (Actor& actor : actors) {
        // Tanks and bases are spared: no fuel is lost or won by chance, and what the flight check proves holds.
        const Prize prize = actor.kind->prize;
        const Point way = actor.box.centre() - mine.box.centre();
        if (actor.fuse == 0 && actor.isHurtBy(Fire) && actor.kind->hits == 1 && prize != Prize::Fuel &&
            prize != Prize::Base && way.dot(way) <= blastRadius * blastRadius)
            actor.fuse = fuseTicks;
    }
}

} // namespace sortie::scramble
