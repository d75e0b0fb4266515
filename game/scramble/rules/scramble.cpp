#include "game/scramble/rules/scramble.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace sortie::scramble {
namespace {

constexpr int survivalTicks = 64;
constexpr int survivalPoints = 10;
constexpr int lowFuelWarningTicks = 45;

} // namespace

Scramble::Scramble(const Setup& setup) : Scramble(std::make_shared<const Course>(setup.level), setup) {}

Scramble::Scramble(std::shared_ptr<const Course> course, const Setup& setup)
    : m_world{std::move(course), Random(setup.seed)}, m_ships(setup.ships) {
    startLap(setup.startCell ? Stage{m_world.course->markers.numberAt(setup.startCell->column), *setup.startCell}
                             : m_world.course->startOf(setup.marker));
}

Status Scramble::status() const {
    const bool tallied = m_phase == Phase::Cleared && !course().rules.laps;
    const bool won = tallied && tallyTicks() >= Tally::ticks;
    Status status{
        {m_tick, m_score, m_deaths, m_everCleared}, m_phase == Phase::Over || won, exact(shipAt()), m_fuel, won};
    status.medal = tallied ? static_cast<int>(m_tally.medal()) + 1 : 0;
    const int end = course().bases.empty() ? course().rightEdge() : cornerOf(course().bases.back()).x;
    status.reach = {stage(), static_cast<int>(std::min(100LL * shipAt().x / std::max(end, 1), 99LL)),
                    m_tally.targetsHit > 0};
    return status;
}

Sounds Scramble::step(Input input) {
    m_world.sounds = 0;
    m_lastButtons = input.buttons;
    ++m_tick;
    ++m_phaseTicks;
    for (Burst& burst : m_world.bursts)
        ++burst.age;
    std::erase_if(m_world.bursts, [](const Burst& burst) { return burst.age > burst.lifetime(); });

    if (m_phase == Phase::Flying) {
        fly(input);
        if (m_phase == Phase::Cleared && !course().rules.laps)
            makeTally();
    } else if (m_phase == Phase::Crashed && m_phaseTicks == crashTicks) {
        if (m_ships > 0) {
            startLife();
        } else {
            enterPhase(Phase::Over);
            m_world.sounds |= GameOverSound;
        }
    } else if (m_phase == Phase::Cleared && !course().rules.laps) {
        countTally();
    } else if (m_phase == Phase::Cleared && m_phaseTicks == clearedTicks) {
        ++m_lap;
        startLap(m_world.course->startOf(1));
    }
    return m_world.sounds;
}

void Scramble::fly(Input input) {
    ++m_world.lifeTicks;
    ++m_world.ticksSincePlaced;
    m_world.camera += cameraSpeed;
    m_world.ship = m_fuel > 0 ? steered(course().rules, m_world.ship, input) : fallen(m_world.ship);
    if (std::exchange(m_chain.ticksLeft, std::max(m_chain.ticksLeft - 1, 0)) == 1)
        m_chain = {};
    fire(input);
    moveProjectiles();
    moveEnemies();
    enterPlacedObjects();
    sendWaves(m_world);
    hitWithProjectiles();
    if (m_phase == Phase::Cleared)
        return;
    if (m_world.ship.y > shipMaxY || m_world.course->terrain.hits(shipBox()) || shipIsStruck()) {
        crash();
        return;
    }
    burnFuel();
    if (m_world.lifeTicks % survivalTicks == 0)
        addScore(survivalPoints);
    followCourse();
}

void Scramble::burnFuel() {
    m_burnedSixths += m_lap == 1 ? 3 : m_lap == 2 ? 4 : 6;
    if (m_burnedSixths >= 6) {
        m_burnedSixths -= 6;
        m_fuel = std::max(m_fuel - 1, 0);
    }
    if (m_fuel < lowFuel && m_world.lifeTicks % lowFuelWarningTicks == 0)
        m_world.sounds |= LowFuelSound;
}

void Scramble::followCourse() {
    const int x = shipAt().x;
    const auto& restarts = course().restarts;
    // A life that is lost in a fight must not start past the flagship.
    const int passed = m_world.fight.isOn() ? std::min(x, cornerOf(m_world.fight.home).x) : x;
    while (m_nextRestart < std::ssize(restarts) && passed >= cornerOf(restarts[m_nextRestart].marker).x) {
        m_world.checkpoint = restarts[m_nextRestart++];
        if (course().level->at(m_world.checkpoint.marker) == Glyph::Checkpoint)
            m_world.sounds |= CheckpointSound;
    }
    if (x < m_world.course->rightEdge())
        return;
    if (m_basesStanding == 0) {
        clearCourse();
        return;
    }
    m_world.wrecks.settle(std::numeric_limits<int>::max());
    const Cell base = *std::find_if(m_world.course->bases.begin(), m_world.course->bases.end(),
                                    [this](Cell cell) { return stands(cell); });
    ++m_timesSentBack;
    placeShip(m_world.course->stageBefore(base.column).value_or(m_lapStart));
}

void Scramble::crash() {
    ++m_deaths;
    --m_ships;
    m_world.sounds |= CrashSound;
    enterPhase(Phase::Crashed);
}

void Scramble::clearCourse() {
    m_everCleared = true;
    enterPhase(Phase::Cleared);
    if (course().rules.laps)
        m_world.sounds |= ClearedSound;
}

void Scramble::makeTally() {
    // Nothing moves from here on, so what is in flight would hang in the air.
    for (const Actor& actor : m_world.actors)
        if (actor.moving)
            m_world.bursts.push_back({actor.box.centre()});
    std::erase_if(m_world.actors, [](const Actor& actor) { return actor.moving; });
    m_tally.fuel = m_fuel;
    m_tally.shipsKept = m_ships;
    m_tally.shipsLost = m_deaths;
    for (const int bonus : m_tally.bonuses())
        m_score += bonus;
    m_tallyDelay = ticksPerSecond;
    for (const Burst& burst : m_world.bursts)
        m_tallyDelay = std::max(m_tallyDelay, burst.lifetime() - burst.age);
}

void Scramble::countTally() {
    const int line = tallyTicks() % Tally::lineTicks == 0 ? tallyTicks() / Tally::lineTicks : -1;
    if (line >= 0 && line <= Tally::lines + 1)
        m_world.sounds |= line == 0 ? ClearedSound : line <= Tally::lines ? TallySound : MedalSound;
}

void Scramble::enterPhase(Phase phase) {
    m_phase = phase;
    m_phaseTicks = 0;
}

void Scramble::startLap(Stage start) {
    m_world.wrecks = {};
    m_lapStart = start;
    m_world.checkpoint = start;
    startLife();
}

void Scramble::startLife() {
    enterPhase(Phase::Flying);
    m_world.lifeTicks = 0;
    m_fuel = fullFuel;
    m_burnedSixths = 0;
    m_shield = false;
    m_rapidTicks = 0;
    m_chain = {};
    m_world.fight = {};
    m_world.wrecks.settle(m_world.checkpoint.marker.column);
    placeShip(m_world.checkpoint);
}

void Scramble::placeShip(Stage start) {
    const Point at = shipStart(start.marker);
    m_world.checkpoint = start;
    m_world.camera = at.x;
    m_world.ship = {0, at.y};
    m_world.ticksSincePlaced = 0;
    m_shotReload = 0;
    m_bombReload = 0;
    m_nextColumn = start.marker.column;
    m_nextRestart = course().restartsUpTo(start.marker.column);
    m_safeTicks = course().rules.graceTicks;
    m_world.fight.act = Act::None;
    const std::vector<Cell>& bases = course().bases;
    const auto first = std::ranges::lower_bound(bases, Cell{m_lapStart.marker.column, 0});
    // A new game has no wrecks to look through, and simulated players start thousands.
    m_basesStanding =
        static_cast<int>(m_tick == 0 ? bases.end() - first
                                     : std::count_if(first, bases.end(), [this](Cell base) { return stands(base); }));
    m_world.actors.clear();
    m_world.shots.clear();
    m_world.bombs.clear();
    m_world.bursts.clear();
    enterPlacedObjects();
}

bool Scramble::stands(Cell base) const {
    return base.column >= m_lapStart.marker.column && !m_world.wrecks.holds(base);
}

} // namespace sortie::scramble
