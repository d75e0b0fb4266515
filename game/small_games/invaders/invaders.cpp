#include "game/small_games/invaders/invaders.h"

#include <algorithm>
#include <utility>

namespace sortie::invaders {
namespace {

constexpr double shipSpeed = 7;
constexpr double shotSpeed = 10;
constexpr double enemyShotSpeed = 5;
constexpr double powerUpSpeed = 5;
constexpr double maxBombSpeed = 3;
constexpr std::size_t maxBombs = 3;
constexpr int machineGunReload = 2;
constexpr int enemyShotPeriod = 100;
constexpr int bombPeriod = 200;
constexpr int powerUpPeriod = 500;
constexpr int shortestFormationWait = 60;

/// Moves a bomb along one axis of the field.
void drift(double& place, double& speed, double length) {
    place = std::clamp(place + speed, bombRadius, length - bombRadius);
    if (place == (speed < 0 ? bombRadius : length - bombRadius))
        speed = -speed;
}

} // namespace

Invaders::Invaders(const Setup& setup) : m_random(setup.seed) {
    sendFormation();
}

Invaders::Invaders(const Setup& setup, Field field) : Invaders(setup) {
    m_field = std::move(field);
}

Sounds Invaders::step(Input input) {
    m_sounds = 0;
    ++m_tick;
    ageEffects();
    if (m_ticksSinceLost) {
        m_ticksSinceLost = std::min(*m_ticksSinceLost + 1, endingTicks);
        return m_sounds;
    }

    steer(input);
    moveField();
    fire(input);
    std::erase_if(m_field.shots, [this](PointF shot) { return shotHits(shot); });
    hitWithBlasts();
    std::erase_if(m_field.formations, [](const Formation& formation) { return formation.survivors().empty(); });

    if (--m_formationWait == 0)
        sendFormation();
    if (m_tick % enemyShotPeriod == 0)
        sendEnemyShots();
    if (m_tick % bombPeriod == 0 && m_field.bombs.size() < maxBombs)
        sendBomb();
    if (m_tick % powerUpPeriod == 0)
        sendPowerUp();

    if (shipIsLost()) {
        m_ticksSinceLost = 0;
        m_field.shots.clear();
        m_sounds |= GameOverSound;
    }
    return m_sounds;
}

Status Invaders::status() const {
    return {.outcome = {.ticks = m_tick, .score = m_score, .deaths = m_ticksSinceLost ? 1 : 0},
            .over = m_ticksSinceLost == endingTicks,
            .player = {m_field.ship.x, m_field.ship.y}};
}

void Invaders::steer(Input input) {
    BoxF& ship = m_field.ship;
    m_field.lean = input.horizontal();
    ship.x = std::clamp(ship.x + m_field.lean * shipSpeed, 0.0, fieldWidth - ship.width);
}

void Invaders::fire(Input input) {
    const bool pressed = !std::exchange(m_fireWasHeld, input.holds(Fire));
    m_reload = std::max(m_reload - 1, 0);
    if (input.holds(Fire) && (pressed || (m_field.machineGunLeft > 0 && m_reload == 0))) {
        m_field.shots.push_back({m_field.ship.centre().x, m_field.ship.y});
        m_reload = machineGunReload;
        m_sounds |= ShotSound;
    }
    m_field.machineGunLeft = std::max(m_field.machineGunLeft - 1, 0);
}

void Invaders::moveField() {
    for (Formation& formation : m_field.formations)
        formation.move();
    for (PointF& shot : m_field.shots)
        shot.y -= shotSpeed;
    for (BoxF& shot : m_field.enemyShots)
        shot.y += enemyShotSpeed;
    for (PointF& powerUp : m_field.powerUps)
        powerUp.x += powerUpSpeed;
    for (DriftingBomb& bomb : m_field.bombs) {
        drift(bomb.centre.x, bomb.velocity.x, fieldWidth);
        drift(bomb.centre.y, bomb.velocity.y, fieldHeight);
    }
    std::erase_if(m_field.shots, [](PointF shot) { return shot.y + shotRadius <= 0; });
    std::erase_if(m_field.enemyShots, [](const BoxF& shot) { return shot.y >= fieldHeight; });
    std::erase_if(m_field.powerUps, [](PointF powerUp) { return powerUp.x - powerUpRadius >= fieldWidth; });
}

void Invaders::ageEffects() {
    for (DriftingBomb& bomb : m_field.bombs)
        ++bomb.age;
    for (Blast& blast : m_field.blasts)
        ++blast.age;
    for (Kill& kill : m_field.kills)
        ++kill.age;
    std::erase_if(m_field.blasts, [](const Blast& blast) { return blast.age >= blastTicks + blastFadeTicks; });
    std::erase_if(m_field.kills, [](const Kill& kill) { return kill.age >= killTicks; });
}

void Invaders::sendFormation() {
    const int columns = m_random.between(5, 14);
    const int rows = m_random.between(2, 6);
    m_field.formations.emplace_back(columns, rows, m_formationsSent++);
    m_formationWait = std::max(m_random.between(0, 499) + m_waitBuffer, shortestFormationWait);
    m_waitBuffer = std::max(m_waitBuffer - 100, 0);
    m_sounds |= FormationSound;
}

void Invaders::sendEnemyShots() {
    for (const Formation& formation : m_field.formations) {
        const std::vector<Cell>& places = formation.survivors();
        const BoxF shooter = formation.invader(places[m_random.between(0, static_cast<int>(places.size()) - 1)]);
        m_field.enemyShots.push_back({shooter.centre().x - 1.5, shooter.bottom(), 3, 10});
        m_sounds |= EnemyShotSound;
    }
}

void Invaders::sendBomb() {
    DriftingBomb bomb;
    bomb.centre.x = bombRadius + m_random.fraction() * (fieldWidth - 2 * bombRadius);
    bomb.centre.y = bombRadius + m_random.fraction() * (fieldHeight - 2 * bombRadius);
    bomb.velocity.x = (2 * m_random.fraction() - 1) * maxBombSpeed;
    bomb.velocity.y = (2 * m_random.fraction() - 1) * maxBombSpeed;
    m_field.bombs.push_back(bomb);
}

void Invaders::sendPowerUp() {
    m_field.powerUps.push_back({-powerUpRadius, powerUpRadius + m_random.fraction() * 300});
}

} // namespace sortie::invaders
