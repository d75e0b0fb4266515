#include "game/scramble/rules/scramble.h"

#include <algorithm>
#include <limits>

namespace sortie::scramble {

void Scramble::fire(Input input) {
    m_shotReload = std::max(m_shotReload - 1, 0);
    m_bombReload = std::max(m_bombReload - 1, 0);
    if (input.holds(Fire) && m_shotReload == 0) {
        m_world.shots.push_back(muzzle(shipAt()));
        m_shotReload = reloadTicks;
        m_world.sounds |= ShotSound;
    }
    if (input.holds(Bomb) && m_bombReload == 0 && m_world.bombs.size() < maxBombs) {
        m_world.bombs.push_back({muzzle(shipAt())});
        m_bombReload = reloadTicks;
        m_world.sounds |= BombSound;
    }
}

void Scramble::moveProjectiles() {
    for (Box& shot : m_world.shots)
        shot = movedShot(shot);
    for (FallingBomb& bomb : m_world.bombs)
        bomb.box = movedBomb(bomb.box, bomb.age++);
}

void Scramble::hitWithProjectiles() {
    if (m_world.shots.empty() && m_world.bombs.empty())
        return;
    const Terrain& terrain = m_world.course->terrain;
    // Most of the time a projectile is above every target.
    int highest = std::numeric_limits<int>::max();
    for (const Actor& actor : m_world.actors)
        highest = std::min(highest, actor.box.y);
    const auto destroysTarget = [&](const Box& box) { return box.bottom() > highest && destroyTargetAt(box); };
    std::erase_if(m_world.shots, [&](const Box& shot) {
        return shotIsSpent(course().rules, shot, m_world.camera) || destroysTarget(shot) || terrain.hits(shot);
    });
    std::erase_if(m_world.bombs, [&](const FallingBomb& bomb) {
        if (bombIsSpent(bomb.box) || destroysTarget(bomb.box))
            return true;
        if (!terrain.hits(bomb.box))
            return false;
        m_world.bursts.push_back({bomb.box.centre(), explosionPictureTicks + 1});
        return true;
    });
}

bool Scramble::destroyTargetAt(const Box& projectile) {
    const auto hit = std::find_if(m_world.actors.begin(), m_world.actors.end(),
                                  [&](const Actor& actor) { return actor.box.hits(projectile) && actor.canBeShot(); });
    if (hit == m_world.actors.end())
        return false;
    const Actor target = *hit;
    m_world.actors.erase(hit);
    if (!target.moving)
        m_world.wrecks.add(target.home);

    const Kind& kind = *target.kind;
    const int points = (target.moving ? kind.points.moving : kind.points.standing) *
                       (kind.prize == Prize::Gamble ? std::max(m_world.random.between(0, luckiestGamble), 1) : 1);
    addScore(points);
    m_world.bursts.push_back({target.box.centre(), 0, kind.prize == Prize::Gamble ? points : 0});
    m_world.sounds |= HitSound;
    if (kind.prize == Prize::Fuel) {
        m_fuel = std::min(m_fuel + tankFuel, fullFuel);
        m_world.sounds |= RefuelSound;
    }
    if (kind.prize == Prize::Base && --m_basesStanding == 0)
        clearCourse();
    return true;
}

} // namespace sortie::scramble
