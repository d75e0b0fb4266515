#include "game/scramble/flight/proofs.h"

#include "game/scramble/flight/blockage.h"
#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/firing_places.h"
#include "game/scramble/rules/scramble.h"

namespace sortie::flight {
namespace {

/// How far the camera moves on one unit of fuel on lap 1.
constexpr int rangePerFuel = 2 * scramble::cameraSpeed;
constexpr int fullRange = scramble::fullFuel * rangePerFuel;
constexpr int tankRange = scramble::tankFuel * rangePerFuel;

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

Prover::Prover(std::shared_ptr<const scramble::Course> course, std::uint32_t seed, Cancel cancel)
    : m_course(std::move(course)), m_seed(seed), m_cancel(cancel) {
    m_tracer.setCourse(*m_course);
}

std::optional<Obstacle> Prover::obstacleFrom(const Stage& start) {
    if (auto obstacle = startObstacle(start))
        return obstacle;
    const Flights flights = traceFrom(start);
    auto obstacle = terrainOrBaseObstacle(start, flights);
    if (!obstacle)
        obstacle = fuelObstacle(flights);
    return m_cancel.requested() ? std::nullopt : obstacle;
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
    return obstacleAt(Reason::Terrain, blockageOf(*m_course, flights),
                      phrase("FlightCheck", "Terrain blocks every flight at column %1. Open a way through, or leave "
                                            "more room to climb or dive before it."));
}

std::optional<Cell> Prover::baseNeverHit(const Stage& start, const Flights& flights) {
    const auto bases = basesFrom(*m_course, start.marker.column);
    std::vector<Box> boxes;
    for (const Cell base : bases)
        boxes.push_back(objectBox(Glyph::Base, base));
    // In batches, since the first that cannot be hit settles it.
    constexpr std::size_t batch = 256;
    std::vector<bool> hit;

    // At the right edge, any base up to this one may be the first that stands, and sends the ship back to its marker.
    std::vector<Flights> laterPasses;
    std::size_t basesConsidered = 0;
    for (std::size_t index = 0; index < bases.size(); ++index) {
        if (index % batch == 0)
            hit = mayBeHit(*m_course, {&flights, 1},
                           std::span(boxes).subspan(index, std::min(batch, boxes.size() - index)), m_cancel);
        const bool flagship = isFlagship(*m_course, bases[index]);
        // What is destroyed of a flagship stays so when the ship is sent back, so then one act a pass may do.
        const int acts = flights.furthest.x >= m_course->rightEdge() ? 1 : flagshipActs;
        const auto mayBeat = [&](const Flights& pass) { return mayBeBeaten(*m_course, pass, bases[index], acts); };
        if (flagship ? mayBeat(flights) : hit[index % batch])
            continue;
        for (; flights.furthest.x >= m_course->rightEdge() && basesConsidered <= index; ++basesConsidered) {
            const Cell marker = m_course->stageBefore(bases[basesConsidered].column).value_or(start).marker;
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
std::optional<Obstacle> Prover::fuelObstacle(const Flights& flights) {
    const int startX = shipStart(flights.marker).x;
    const auto bases = basesFrom(*m_course, flights.marker.column);
    const int edge = m_course->rightEdge();
    // A flight that has fuel until here may be able to end the course, or to live on what a flagship sheds.
    int goal = edge - m_course->rules.maxOffset;
    if (const auto base = finalStandingBase(*m_course))
        goal = firstCameraToHit(m_course->rules, objectBox(Glyph::Base, *base));
    const auto flagship = std::ranges::find_if(bases, [this](Cell base) { return isFlagship(*m_course, base); });
    if (flagship != bases.end())
        goal = std::min(goal, firstCameraToHurt(m_course->rules, *flagship, flights.marker, 1));
    int dry = startX + fullRange;
    if (dry >= goal)
        return std::nullopt;

    const std::vector<Box>& tanks = tanksInReach();
    auto tank = std::partition_point(tanks.begin(), tanks.end(),
                                     [&](const Box& box) { return lastCameraToHit(box) <= startX; });
    for (; dry < goal && !m_cancel.requested(); ++tank) {
        int hitAt = tank == tanks.end() ? std::numeric_limits<int>::max() : lastCameraToHit(*tank) / grain * grain;
        if (dry < hitAt) {
            const Glide glide = glideFrom(*m_course, flights, dry);
            if (glide.lastCamera >= (bases.empty() ? edge : goal))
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

const std::vector<Box>& Prover::tanksInReach() {
    if (m_tanksInReach)
        return *m_tanksInReach;
    std::vector<Box> tanks;
    for (int column = 0; column < m_course->terrain.columns(); ++column)
        for (unsigned rows = m_course->objectRows[column]; rows != 0; rows &= rows - 1)
            if (const Cell cell{column, std::countr_zero(rows)}; m_course->level->at(cell) == Glyph::Tank)
                tanks.push_back(objectBox(Glyph::Tank, cell));

    // To look at each tank of a level that is filled with them would take long; counting them all is as sound.
    constexpr std::size_t mostTanksExamined = 50'000;
    if (tanks.size() > mostTanksExamined)
        return m_tanksInReach.emplace(std::move(tanks));

    std::vector<Flights> flights;
    for (const Stage& start : startsOf(*m_course))
        flights.push_back(traceFrom(start));
    const std::vector<bool> hit = mayBeHit(*m_course, flights, tanks, m_cancel);
    m_tanksInReach.emplace();
    for (std::size_t index = 0; index < tanks.size(); ++index)
        if (hit[index])
            m_tanksInReach->push_back(tanks[index]);
    return *m_tanksInReach;
}

} // namespace sortie::flight
