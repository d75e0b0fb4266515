#include "game/scramble/flight/proofs.h"

#include "game/scramble/flight/blockage.h"
#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/firing_places.h"
#include "game/scramble/rules/scramble.h"

namespace sortie::flight {
namespace {

/// Targets are looked at in batches, since a proof may be found before it needs them all.
constexpr std::size_t targetsPerBatch = 256;

std::span<const Box> batchFrom(std::span<const Box> targets, std::size_t first) {
    return targets.subspan(first, std::min(targetsPerBatch, targets.size() - first));
}

Obstacle obstacleAt(Reason reason, Cell place, Phrase message) {
    return {reason, place, std::move(message).arg(place.column + 1)};
}

/// What becomes of the flights if their fuel is gone with the camera at one place.
struct Glide {
    Point dry;          ///< The middle of a ship at that moment.
    int lastCamera = 0; ///< That of the tick in which the last one crashes.
};

Glide glideFrom(const scramble::Course& course, const Flights& flights, int camera) {
    FlightWalker walker(course, {&flights, 1}, camera / blockWidth);
    while (walker.camera() < camera)
        walker.step();
    const auto offset = walker.states().furthestOffset();
    const Point dry = course.rules.shipBox({camera, offset ? walker.states().at(*offset).middle() : 0}).centre();
    while (walker.states().furthestOffset())
        walker.step(Motion::Falling);
    return {dry, walker.camera()};
}

} // namespace

std::vector<Cell> basesExamined(const scramble::Course& course, Cell start) {
    constexpr std::size_t mostBasesExamined = 20'000;
    const auto all = basesFrom(course, start.column);
    const auto first = all.first(std::min(all.size(), mostBasesExamined));
    std::vector<Cell> bases(first.begin(), first.end());
    if (first.size() < all.size())
        bases.push_back(all.back());
    return bases;
}

Prover::Prover(std::shared_ptr<const scramble::Course> course, std::uint32_t seed, Cancel cancel) {
    setCourse(std::move(course), seed, cancel);
}

void Prover::setCourse(std::shared_ptr<const scramble::Course> course, std::uint32_t seed, Cancel cancel) {
    m_tracer.setCourse(*course);
    m_course = std::move(course);
    m_seed = seed;
    m_cancel = cancel;
    m_allFlights.clear();
    m_tanks.clear();
    m_tankBatches.clear();
}

std::optional<Obstacle> Prover::obstacleFrom(const Stage& start) {
    if (auto obstacle = startObstacle(start))
        return obstacle;
    const Flights flights = traceFrom(start);
    auto obstacle = terrainOrBaseObstacle(start, flights);
    if (!obstacle)
        obstacle = fuelObstacle(flights, noFinishLine);
    return m_cancel.requested() ? std::nullopt : obstacle;
}

std::optional<Obstacle> Prover::obstacleBefore(const Stage& start, int finishX) {
    if (auto obstacle = startObstacle(start))
        return obstacle;
    const Flights flights = traceFrom(start);
    auto obstacle = flights.furthest.x < finishX ? terrainObstacle(flights) : fuelObstacle(flights, finishX);
    // A shot can clear the course from where the ship gets no further.
    return obstacle && obstacleFrom(start) ? obstacle : std::nullopt;
}

Flights Prover::traceFrom(const Stage& start) {
    return m_tracer.trace(start.marker, shipStart(start.marker).x + fullRange, m_cancel);
}

std::optional<Obstacle> Prover::startObstacle(const Stage& start) const {
    const scramble::Scramble fresh(m_course, {.seed = m_seed, .marker = start.number});
    for (Buttons buttons = 0; buttons < 2 * Bomb; ++buttons) {
        scramble::Scramble game = fresh;
        game.step({buttons});
        if (game.deaths() == 0)
            return std::nullopt;
    }
    return obstacleAt(Reason::Start, start.marker,
                      phrase("FlightCheck", "The ship crashes as it starts in column %1. It covers three cells: clear "
                                            "the space to the right of the marker, or move the marker."));
}

std::optional<Obstacle> Prover::terrainOrBaseObstacle(const Stage& start, const Flights& flights) {
    if (!finalBase(*m_course)) {
        if (flights.furthest.x >= m_course->rightEdge())
            return std::nullopt;
    } else if (const auto base = baseNeverHit(start, flights); !base) {
        return std::nullopt;
    } else if (isFlagship(*m_course, *base)) {
        if (flights.furthest.x >= m_course->rightEdge())
            return obstacleAt(Reason::Base, *base,
                              phrase("FlightCheck", "The level ends before the flagship in column %1 can be hurt. Add "
                                                    "columns after it, or start further from it."));
    } else if (flights.barrier().x >= base->column * cellWidth) {
        return obstacleAt(Reason::Base, *base,
                          phrase("FlightCheck",
                                 "No shot or bomb can hit the base in column %1. Bombs fall at a slant: "
                                 "open up the ground above it and to its left, or start further from it."));
    }
    return terrainObstacle(flights);
}

Obstacle Prover::terrainObstacle(const Flights& flights) const {
    return obstacleAt(Reason::Terrain, blockageOf(*m_course, flights),
                      phrase("FlightCheck", "Terrain blocks every flight at column %1. Open a way through, or leave "
                                            "more room to climb or dive before it."));
}

std::optional<Cell> Prover::baseNeverHit(const Stage& start, const Flights& flights) {
    const auto allBases = basesFrom(*m_course, start.marker.column);
    const std::vector<Cell> bases = basesExamined(*m_course, start.marker);
    std::vector<Box> boxes;
    boxes.reserve(bases.size());
    for (const Cell base : bases)
        boxes.push_back(objectBox(Glyph::Base, base));
    std::vector<bool> hit;

    // At the right edge, any base up to this one may be the first that stands, and sends the ship back to its marker.
    std::vector<Flights> laterPasses;
    auto considered = allBases.begin();
    for (std::size_t index = 0; index < bases.size() && !m_cancel.requested(); ++index) {
        if (index % targetsPerBatch == 0)
            hit = mayBeHit(*m_course, {&flights, 1}, batchFrom(boxes, index), m_cancel);
        const bool flagship = isFlagship(*m_course, bases[index]);
        // What is destroyed of a flagship stays so when the ship is sent back, so then one act a pass may do.
        const int acts = flights.furthest.x >= m_course->rightEdge() ? 1 : flagshipActs;
        const auto mayBeat = [&](const Flights& pass) { return mayBeBeaten(*m_course, pass, bases[index], acts); };
        if (flagship ? mayBeat(flights) : hit[index % targetsPerBatch])
            continue;
        for (;
             flights.furthest.x >= m_course->rightEdge() && considered != allBases.end() && *considered <= bases[index];
             ++considered) {
            const Cell marker = m_course->stageBefore(considered->column).value_or(start).marker;
            if (laterPasses.empty() || laterPasses.back().marker != marker)
                laterPasses.push_back(m_tracer.trace(marker, 0, m_cancel));
        }
        if (flagship ? std::ranges::none_of(laterPasses, mayBeat)
                     : !mayBeHit(*m_course, laterPasses, {&boxes[index], 1}, m_cancel).front())
            return bases[index];
    }
    return std::nullopt;
}

/// Keeps a bound on the camera at which the fuel is gone. A tank adds most when it is hit as late as can be: just
/// before it passes under the ship, or at the end of the longest fall.
std::optional<Obstacle> Prover::fuelObstacle(const Flights& flights, int finishX) {
    const int startX = shipStart(flights.marker).x;
    // A flight may arrive, or live on what a flagship sheds, if it is alive with the camera at `goal`. One that has
    // fuel until `fuelGoal` can be that far ahead of the camera.
    int goal = std::min(finishX, m_course->rightEdge());
    int fuelGoal = goal - m_course->rules.maxOffset;
    if (const auto base = finalStandingBase(*m_course); base && finishX == noFinishLine)
        goal = firstCameraToHit(m_course->rules, objectBox(Glyph::Base, *base));
    if (const auto flagship = firstFlagship(*m_course, flights.marker))
        goal = std::min(goal, firstCameraToHurt(m_course->rules, *flagship, flights.marker, 1));
    fuelGoal = std::min(fuelGoal, goal);

    if (m_tankBatches.empty())
        findTanks();
    const std::vector<Box>& tanks = m_tanks;
    auto tank = std::ranges::partition_point(tanks, [&](const Box& box) { return lastCameraToHit(box) <= startX; });
    for (int dry = startX + fullRange; dry < fuelGoal && !m_cancel.requested(); ++tank) {
        while (tank != tanks.end() && !isInReach(tank - tanks.begin()))
            ++tank;
        int hitAt = tank == tanks.end() ? std::numeric_limits<int>::max() : lastCameraToHit(*tank) / grain * grain;
        if (dry < hitAt) {
            const Glide glide = glideFrom(*m_course, flights, dry);
            if (glide.lastCamera >= goal)
                return std::nullopt;
            if (tank == tanks.end() || glide.lastCamera < firstCameraToHit(m_course->rules, *tank))
                return obstacleAt(Reason::Fuel, cellNear(*m_course->level, glide.dry),
                                  phrase("FlightCheck", "The fuel is gone by column %1, even if every tank in reach is "
                                                        "hit. Add tanks before it, or uncover those that are there."));
            hitAt = std::min(hitAt, glide.lastCamera);
        }
        dry = std::min(std::max(dry, hitAt) + tankRange, hitAt + fullRange);
    }
    return std::nullopt;
}

void Prover::findTanks() {
    for (int column = 0; column < m_course->terrain.columns(); ++column) {
        for (unsigned rows = m_course->objectRows[column]; rows != 0; rows &= rows - 1) {
            const Cell cell{column, std::countr_zero(rows)};
            if (const Glyph glyph = m_course->level->at(cell); scramble::kindOf(glyph).prize == scramble::Prize::Fuel)
                m_tanks.push_back(objectBox(glyph, cell));
        }
    }
    m_tankBatches.assign(m_tanks.size() / targetsPerBatch + 1, {});
}

bool Prover::isInReach(std::size_t tank) {
    // To look at each tank of a level that is filled with them would take long; counting them all is as sound.
    constexpr std::size_t mostTanksExamined = 50'000;
    if (m_tanks.size() > mostTanksExamined)
        return true;
    if (m_allFlights.empty())
        for (const Stage& start : startsOf(*m_course))
            m_allFlights.push_back(traceFrom(start));
    std::vector<bool>& batch = m_tankBatches[tank / targetsPerBatch];
    if (batch.empty())
        batch = mayBeHit(*m_course, m_allFlights, batchFrom(m_tanks, tank - tank % targetsPerBatch), m_cancel);
    return batch[tank % targetsPerBatch];
}

} // namespace sortie::flight
