#include "game/scramble/rules/scramble.h"

#include <algorithm>
#include <limits>

namespace sortie::scramble {
namespace {

constexpr int extraShipScore = 10'000;
constexpr int survivalTicks = 64;
constexpr int survivalPoints = 10;
constexpr int lowFuelWarningTicks = 45;

} // namespace

Scramble::Scramble(const Setup& setup) : Scramble(std::make_shared<const Course>(setup.level), setup) {}

Scramble::Scramble(std::shared_ptr<const Course> course, const Setup& setup)
    : m_course(std::move(course)), m_random(setup.seed), m_ships(setup.ships) {
    startLap(setup.startCell ? Stage{m_course->markers.numberAt(setup.startCell->column), *setup.startCell}
                             : m_course->startOf(setup.marker));
}

Status Scramble::status() const {
    const Point at = shipAt();
    return {{m_tick, m_score, m_deaths, m_everCleared}, m_phase == Phase::Over, PointF{1.0 * at.x, 1.0 * at.y}, m_fuel};
}

Sounds Scramble::step(Input input) {
    m_sounds = 0;
    m_lastButtons = input.buttons;
    ++m_tick;
    ++m_phaseTicks;
    for (Burst& burst : m_bursts)
        ++burst.age;
    std::erase_if(m_bursts, [](const Burst& burst) { return burst.age > burstTicks; });

    if (m_phase == Phase::Flying) {
        fly(input);
    } else if (m_phase == Phase::Crashed && m_phaseTicks == crashTicks) {
        if (m_ships > 0) {
            startLife();
        } else {
            enterPhase(Phase::Over);
            m_sounds |= GameOverSound;
        }
    } else if (m_phase == Phase::Cleared && m_phaseTicks == clearedTicks) {
        ++m_lap;
        startLap(m_course->startOf(1));
    }
    return m_sounds;
}

void Scramble::fly(Input input) {
    ++m_lifeTicks;
    ++m_ticksSincePlaced;
    m_camera += cameraSpeed;
    m_ship = m_fuel > 0 ? steered(m_ship, input) : fallen(m_ship);
    fire(input);
    moveProjectiles();
    moveEnemies();
    enterPlacedObjects();
    enterWaves();
    hitWithProjectiles();
    if (m_phase == Phase::Cleared)
        return;
    if (m_ship.y > shipMaxY || m_course->terrain.hits(shipBox(shipAt())) || shipHitsEnemy()) {
        crash();
        return;
    }
    burnFuel();
    if (m_lifeTicks % survivalTicks == 0)
        addScore(survivalPoints);
    followCourse();
}

void Scramble::burnFuel() {
    m_burnedSixths += m_lap == 1 ? 3 : m_lap == 2 ? 4 : 6;
    if (m_burnedSixths >= 6) {
        m_burnedSixths -= 6;
        m_fuel = std::max(m_fuel - 1, 0);
    }
    if (m_fuel < lowFuel && m_lifeTicks % lowFuelWarningTicks == 0)
        m_sounds |= LowFuelSound;
}

void Scramble::followCourse() {
    const int x = shipAt().x;
    const auto& stages = m_course->stages;
    while (m_nextStage < stages.size() && x >= stages[m_nextStage].marker.column * cellWidth)
        m_checkpoint = stages[m_nextStage++];
    if (x < m_course->rightEdge())
        return;
    if (m_basesStanding == 0) {
        clearCourse();
        return;
    }
    m_wrecks.settle(std::numeric_limits<int>::max());
    const Cell base =
        *std::find_if(m_course->bases.begin(), m_course->bases.end(), [this](Cell cell) { return stands(cell); });
    ++m_timesSentBack;
    placeShip(m_course->stageBefore(base.column).value_or(m_lapStart));
}

void Scramble::addScore(int points) {
    m_score += points;
    if (m_score >= extraShipScore && !m_extraShipGiven) {
        m_extraShipGiven = true;
        ++m_ships;
        m_sounds |= ExtraShipSound;
    }
}

void Scramble::crash() {
    ++m_deaths;
    --m_ships;
    m_sounds |= CrashSound;
    enterPhase(Phase::Crashed);
}

void Scramble::clearCourse() {
    m_everCleared = true;
    m_sounds |= ClearedSound;
    enterPhase(Phase::Cleared);
}

void Scramble::enterPhase(Phase phase) {
    m_phase = phase;
    m_phaseTicks = 0;
}

void Scramble::startLap(Stage start) {
    m_wrecks = {};
    m_lapStart = start;
    m_checkpoint = start;
    startLife();
}

void Scramble::startLife() {
    enterPhase(Phase::Flying);
    m_lifeTicks = 0;
    m_fuel = fullFuel;
    m_burnedSixths = 0;
    m_wrecks.settle(m_checkpoint.marker.column);
    placeShip(m_checkpoint);
}

void Scramble::placeShip(Stage start) {
    const Point at = shipStart(start.marker);
    const auto& stages = m_course->stages;
    m_checkpoint = start;
    m_camera = at.x;
    m_ship = {0, at.y};
    m_ticksSincePlaced = 0;
    m_shotReload = 0;
    m_bombReload = 0;
    m_nextColumn = start.marker.column;
    m_nextStage = std::count_if(stages.begin(), stages.end(),
                                [&](const Stage& stage) { return stage.marker.column <= start.marker.column; });
    m_basesStanding = static_cast<int>(
        std::count_if(m_course->bases.begin(), m_course->bases.end(), [this](Cell base) { return stands(base); }));
    m_actors.clear();
    m_shots.clear();
    m_bombs.clear();
    m_bursts.clear();
    enterPlacedObjects();
}

bool Scramble::stands(Cell base) const {
    return base.column >= m_lapStart.marker.column && !m_wrecks.holds(base);
}

} // namespace sortie::scramble
