#include "game/scramble/rules/scramble.h"

#include <algorithm>
#include <limits>

namespace sortie::scramble {

void Scramble::fire(Input input) {
    m_shotReload = std::max(m_shotReload - 1, 0);
    m_bombReload = std::max(m_bombReload - 1, 0);
    m_rapidTicks = std::max(m_rapidTicks - 1, 0);
    if (input.holds(Fire) && m_shotReload == 0) {
        m_world.shots.push_back(muzzle(shipAt()));
        m_shotReload = m_rapidTicks > 0 ? rapidReloadTicks : reloadTicks;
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
    const auto strikes = [&](const Box& box, Button weapon) { return box.bottom() > highest && strike(box, weapon); };
    std::erase_if(m_world.shots, [&](const Box& shot) {
        return shotIsSpent(course().rules, shot, m_world.camera) || strikes(shot, Fire) || terrain.hits(shot);
    });
    std::erase_if(m_world.bombs, [&](const FallingBomb& bomb) {
        if (bombIsSpent(bomb.box) || strikes(bomb.box, Bomb))
            return true;
        if (!terrain.hits(bomb.box))
            return false;
        m_world.bursts.push_back({bomb.box.centre(), explosionPictureTicks + 1});
        return true;
    });
}

/// False if the projectile meets nothing.
bool Scramble::strike(const Box& projectile, Button weapon) {
    constexpr int flashTicks = 4;
    Actor* hit = nullptr;
    // A weak point wins over the armour round it.
    for (Actor& actor : m_world.actors)
        if (actor.touches(projectile) && actor.stopsProjectiles() &&
            (hit == nullptr || (actor.isHurtBy(weapon) && !hit->isHurtBy(weapon))))
            hit = &actor;
    if (hit == nullptr)
        return false;
    const bool hurt = hit->isHurtBy(weapon);
    if (hurt && ++hit->damage == hit->kind->hits) {
        destroy(*hit);
        dropGone();
        return true;
    }
    m_world.bursts.push_back({.centre = projectile.centre(), .of = hurt ? hit->kind : nullptr, .spark = true});
    m_world.sounds |= hurt ? DentSound : DeflectSound;
    if (hurt) {
        hit->flash = flashTicks;
        m_chain.ticksLeft = m_chain.kills > 0 ? course().rules.chainTicks : 0;
    }
    return true;
}

} // namespace sortie::scramble
