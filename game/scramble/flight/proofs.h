#pragma once

#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/flights.h"
#include "game/scramble/rules/course.h"

#include <optional>
#include <vector>

namespace sortie::flight {

/// Looks for a proof that no flight from a marker clears the course. Each proof grants the player more than the
/// rules do (no enemies, no reloading, a fall at any tick once the fuel could be gone) and shows that even that fails.
class Prover {
public:
    /// The course must outlive it. After a cancel it proves nothing.
    Prover(std::shared_ptr<const scramble::Course> course, std::uint32_t seed, Cancel cancel);

    std::optional<Obstacle> obstacleFrom(const Stage& start);

private:
    Flights traceFrom(const Stage& start);
    std::optional<Obstacle> startObstacle(const Stage& start) const;
    std::optional<Obstacle> terrainOrBaseObstacle(const Stage& start, const Flights& flights);
    std::optional<Cell> baseNeverHit(const Stage& start, const Flights& flights);
    std::optional<Obstacle> fuelObstacle(const Flights& flights);
    const std::vector<Box>& tanksInReach();

    std::shared_ptr<const scramble::Course> m_course;
    std::uint32_t m_seed;
    Cancel m_cancel;
    FlightTracer m_tracer;
    std::optional<std::vector<Box>> m_tanksInReach;
};

} // namespace sortie::flight
