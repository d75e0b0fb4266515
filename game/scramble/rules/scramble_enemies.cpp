#include "game/scramble/rules/scramble.h"

#include <algorithm>
#include <bit>

namespace sortie::scramble {
namespace {

constexpr int maxAimError = 120;
constexpr int quietTicks = 60;
constexpr int ufoInterval = 64;
constexpr int maxUfos = 4;
constexpr int ufoEntryY = 250;
constexpr int fireballInterval = 24;
constexpr int fireballMaxY = 436;
constexpr int fireballTries = 3;
// A shot at the right edge reaches past it, and a tank is wider than its cell.
constexpr int entryMargin = projectileSize + 2;

Box enteringBox(Glyph kind, int x, int y) {
    const Box box = objectBox(kind, {});
    return {x, y, box.width, box.height};
}

} // namespace

void Scramble::moveEnemies() {
    std::size_t kept = 0;
    for (Actor& actor : m_actors)
        if (moveEnemy(actor) && actor.box.right() > m_camera)
            m_actors[kept++] = actor;
    m_actors.resize(kept);
}

/// False when the enemy has come to its end.
bool Scramble::moveEnemy(Actor& actor) {
    if (!actor.moving) {
        const bool flyer = actor.kind == Glyph::Ufo || actor.kind == Glyph::Fireball;
        const bool launches = actor.kind == Glyph::Missile && missileTakesOff(actor);
        if (!launches && !(flyer && actor.box.x <= m_camera + fieldWidth))
            return true;
        actor.moving = true;
        m_wrecks.add(actor.home);
        if (!launches)
            return true;
        m_sounds |= LaunchSound;
    }
    if (actor.kind == Glyph::Ufo) {
        moveUfo(actor.box, actor.rising, m_course->terrain);
        return true;
    }
    actor.box = actor.kind == Glyph::Missile ? actor.box.moved(0, -missileSpeed) : actor.box.moved(-fireballSpeed, 0);
    if (!m_course->terrain.hits(actor.box))
        return actor.box.bottom() >= 0;
    if (actor.kind == Glyph::Missile)
        m_bursts.push_back({actor.box.centre()});
    return false;
}

bool Scramble::missileTakesOff(const Actor& missile) const {
    const Point ship = shipAt();
    const int below = missile.box.y - ship.y;
    // Doubled, since the ship's centre is on a half pixel.
    const int doubleLead = 2 * (missile.box.centre().x - ship.x - missile.aimError) - shipWidth;
    return below > 0 && 3 * doubleLead <= 4 * below && missile.box.x < m_camera + fieldWidth && waves().launch;
}

void Scramble::enterPlacedObjects() {
    const int end = std::min((m_camera + fieldWidth + entryMargin) / cellWidth + 1, m_course->terrain.columns());
    for (; m_nextColumn < end; ++m_nextColumn) {
        for (unsigned rows = m_course->objectRows[m_nextColumn]; rows != 0; rows &= rows - 1) {
            const Cell cell{m_nextColumn, std::countr_zero(rows)};
            const Glyph kind = m_course->level->at(cell);
            if (kind == Glyph::Base ? !stands(cell) : m_wrecks.holds(cell))
                continue;
            Actor actor{objectBox(kind, cell), kind, cell};
            if (kind == Glyph::Missile)
                actor.aimError = m_random.between(-maxAimError, maxAimError);
            if (kind == Glyph::Ufo)
                actor.rising = m_random.percent(50);
            m_actors.push_back(actor);
        }
    }
}

void Scramble::enterWaves() {
    if (m_lifeTicks <= quietTicks)
        return;
    if (m_lifeTicks % ufoInterval == 0 && waves().ufos)
        sendUfo();
    if (m_lifeTicks % fireballInterval == 0 && waves().fireballs)
        sendFireball();
}

void Scramble::sendUfo() {
    const auto flying = [](const Actor& actor) { return actor.kind == Glyph::Ufo && actor.moving; };
    if (std::count_if(m_actors.begin(), m_actors.end(), flying) >= maxUfos)
        return;
    for (int distance = 0; distance <= ufoEntryY; ++distance) {
        for (const int y : {ufoEntryY - distance, ufoEntryY + distance}) {
            const Box box = enteringBox(Glyph::Ufo, m_camera + fieldWidth, y);
            if (box.bottom() <= fieldHeight && !m_course->terrain.hits(box)) {
                m_actors.push_back({.box = box, .kind = Glyph::Ufo, .moving = true, .rising = m_random.percent(50)});
                return;
            }
        }
    }
}

void Scramble::sendFireball() {
    for (int attempt = 0; attempt < fireballTries; ++attempt) {
        const Box box = enteringBox(Glyph::Fireball, m_camera + fieldWidth, m_random.between(0, fireballMaxY));
        if (!m_course->terrain.hits(box)) {
            m_actors.push_back({.box = box, .kind = Glyph::Fireball, .moving = true});
            return;
        }
    }
}

bool Scramble::shipHitsEnemy() const {
    const Box ship = shipBox(shipAt());
    return std::any_of(m_actors.begin(), m_actors.end(), [&](const Actor& actor) { return actor.box.hits(ship); });
}

} // namespace sortie::scramble
