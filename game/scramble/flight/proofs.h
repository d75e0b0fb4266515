#pragma once

#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/flights.h"
#include "game/scramble/rules/course.h"

#include <optional>
#include <vector>

namespace sortie::flight {

/// How far the camera moves on one unit of fuel on lap 1.
inline constexpr int rangePerFuel = 2 * scramble::cameraSpeed;
inline constexpr int fullRange = scramble::fullFuel * rangePerFuel;
inline constexpr int tankRange = scramble::tankFuel * rangePerFuel;

/// The bases of a flight that are looked at one by one. In a level that is paved with them, that is the first
/// 20,000 and the last.
std::vector<Cell> basesExamined(const scramble::Course& course, Cell start);

/// Looks for a proof that no flight from a marker clears the course. Each proof grants the player more than the
/// rules do (no enemies, no reloading, a fall at any tick once the fuel could be gone) and shows that even that fails.
class Prover {
public:
    /// The course must outlive it. After a cancel it proves nothing.
    Prover(std::shared_ptr<const scramble::Course> course, std::uint32_t seed, Cancel cancel);
    /// Turns to an edited course, and keeps what it knows of the blocks that are as they were.
    void setCourse(std::shared_ptr<const scramble::Course> course, std::uint32_t seed, Cancel cancel);

    std::optional<Obstacle> obstacleFrom(const Stage& start);
    /// A proof that no flight gets its ship to `finishX` either.
    std::optional<Obstacle> obstacleBefore(const Stage& start, int finishX);

private:
    Flights traceFrom(const Stage& start);
    std::optional<Obstacle> startObstacle(const Stage& start) const;
    std::optional<Obstacle> terrainOrBaseObstacle(const Stage& start, const Flights& flights);
    std::optional<Cell> baseNeverHit(const Stage& start, const Flights& flights);
    std::optional<Obstacle> fuelObstacle(const Flights& flights, int finishX);
    Obstacle terrainObstacle(const Flights& flights) const;
    void findTanks();
    bool isInReach(std::size_t tank);

    std::shared_ptr<const scramble::Course> m_course;
    std::uint32_t m_seed = 0;
    Cancel m_cancel;
    FlightTracer m_tracer;
    std::vector<Box> m_tanks;                     ///< From left to right, once a proof needs them.
    std::vector<std::vector<bool>> m_tankBatches; ///< Which of them may be hit; empty until that is asked.
    std::vector<Flights> m_allFlights;            ///< From every marker, likewise.
};

} // namespace sortie::flight
