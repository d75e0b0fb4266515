#include "game/scramble/rules/scramble.h"

#include <algorithm>
#include <limits>

namespace sortie::scramble {
namespace {

bool canBeShot(const Actor& actor) {
    return actor.kind != Glyph::Fireball && (actor.kind != Glyph::Ufo || actor.moving);
}

int pointsFor(const Actor& actor, Random& random) {
    switch (actor.kind) {
    case Glyph::Missile:
        return actor.moving ? 80 : 50;
    case Glyph::Tank:
        return 150;
    case Glyph::Mystery:
        return 100 * std::max(random.between(0, 3), 1);
    case Glyph::Base:
        return 800;
    default:
        return 100;
    }
}

} // namespace

void Scramble::fire(Input input) {
    m_shotReload = std::max(m_shotReload - 1, 0);
    m_bombReload = std::max(m_bombReload - 1, 0);
    if (input.holds(Fire) && m_shotReload == 0) {
        m_shots.push_back(muzzle(shipAt()));
        m_shotReload = reloadTicks;
        m_sounds |= ShotSound;
    }
    if (input.holds(Bomb) && m_bombReload == 0 && m_bombs.size() < maxBombs) {
        m_bombs.push_back({muzzle(shipAt())});
        m_bombReload = reloadTicks;
        m_sounds |= BombSound;
    }
}

void Scramble::moveProjectiles() {
    for (Box& shot : m_shots)
        shot = movedShot(shot);
    for (FallingBomb& bomb : m_bombs)
        bomb.box = movedBomb(bomb.box, bomb.age++);
}

void Scramble::hitWithProjectiles() {
    if (m_shots.empty() && m_bombs.empty())
        return;
    const Terrain& terrain = m_course->terrain;
    // Most of the time a projectile is above every target.
    int highest = std::numeric_limits<int>::max();
    for (const Actor& actor : m_actors)
        highest = std::min(highest, actor.box.y);
    const auto destroysTarget = [&](const Box& box) { return box.bottom() > highest && destroyTargetAt(box); };
    std::erase_if(m_shots, [&](const Box& shot) {
        return shotIsSpent(shot, m_camera) || destroysTarget(shot) || terrain.hits(shot);
    });
    std::erase_if(m_bombs, [&](const FallingBomb& bomb) {
        if (bombIsSpent(bomb.box) || destroysTarget(bomb.box))
            return true;
        if (!terrain.hits(bomb.box))
            return false;
        m_bursts.push_back({bomb.box.centre(), explosionPictureTicks + 1});
        return true;
    });
}

bool Scramble::destroyTargetAt(const Box& projectile) {
    const auto hit = std::find_if(m_actors.begin(), m_actors.end(),
                                  [&](const Actor& actor) { return actor.box.hits(projectile) && canBeShot(actor); });
    if (hit == m_actors.end())
        return false;
    const Actor target = *hit;
    m_actors.erase(hit);
    if (!target.moving)
        m_wrecks.add(target.home);

    const int points = pointsFor(target, m_random);
    addScore(points);
    m_bursts.push_back({target.box.centre(), 0, target.kind == Glyph::Mystery ? points : 0});
    m_sounds |= HitSound;
    if (target.kind == Glyph::Tank) {
        m_fuel = std::min(m_fuel + tankFuel, fullFuel);
        m_sounds |= RefuelSound;
    }
    if (target.kind == Glyph::Base && --m_basesStanding == 0)
        clearCourse();
    return true;
}

} // namespace sortie::scramble
