#include "game/small_games/invaders/invaders.h"

#include <algorithm>

namespace sortie::invaders {
namespace {

bool within(PointF a, PointF b, double distance) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= distance * distance;
}

bool circleTouches(PointF centre, double radius, const BoxF& box) {
    const PointF nearest{std::clamp(centre.x, box.x, box.right()), std::clamp(centre.y, box.y, box.bottom())};
    return within(centre, nearest, radius);
}

/// The lowest invader that a circle touches, as shots come from below.
std::optional<Cell> lowestTouched(const Formation& formation, PointF centre, double radius) {
    std::optional<Cell> lowest;
    for (const Cell place : formation.survivors())
        if ((!lowest || place.row > lowest->row) && circleTouches(centre, radius, formation.invader(place)))
            lowest = place;
    return lowest;
}

} // namespace

double Blast::radius() const {
    return bombRadius + (blastRadius - bombRadius) * std::min(age, blastTicks) / blastTicks;
}

bool Invaders::shotHits(PointF shot) {
    const auto bomb = std::ranges::find_if(
        m_field.bombs, [&](const DriftingBomb& each) { return within(shot, each.centre, shotRadius + bombRadius); });
    if (bomb != m_field.bombs.end()) {
        m_field.blasts.push_back({bomb->centre});
        m_field.bombs.erase(bomb);
        m_sounds |= BlastSound;
        return true;
    }
    if (std::erase_if(m_field.powerUps, [&](PointF at) { return within(shot, at, shotRadius + powerUpRadius); }) > 0) {
        m_field.machineGunLeft = machineGunTicks;
        m_sounds |= PowerUpSound;
        return true;
    }
    for (Formation& formation : m_field.formations) {
        if (const auto place = lowestTouched(formation, shot, shotRadius)) {
            kill(formation, *place, shotPoints);
            return true;
        }
    }
    return false;
}

void Invaders::hitWithBlasts() {
    for (const Blast& blast : m_field.blasts) {
        if (blast.age > blastTicks)
            continue;
        for (Formation& formation : m_field.formations)
            while (const auto place = lowestTouched(formation, blast.centre, blast.radius()))
                kill(formation, *place, bombPoints);
    }
}

void Invaders::kill(Formation& formation, Cell place, int points) {
    m_field.kills.push_back({formation.invader(place).centre(), points, formation.look() + place.row});
    formation.remove(place);
    m_score += points;
    m_sounds |= KillSound;
}

bool Invaders::shipIsLost() const {
    for (const Formation& formation : m_field.formations) {
        for (const Cell place : formation.survivors()) {
            const BoxF invader = formation.invader(place);
            if (invader.hits(m_field.ship) || invader.bottom() >= fieldHeight)
                return true;
        }
    }
    return std::ranges::any_of(m_field.enemyShots, [this](const BoxF& shot) { return shot.hits(m_field.ship); });
}

} // namespace sortie::invaders
