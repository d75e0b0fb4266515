#pragma once

#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/proofs.h"

#include <mutex>

namespace sortie::flight {

/// What terrain and proofs say of a course, for any number of threads. Kept between edits, it follows the flights
/// again only through the blocks that have changed.
class Survey {
public:
    /// Before anything else, and while no other thread asks.
    void setCourse(std::shared_ptr<const scramble::Course> course, std::uint32_t seed, Cancel cancel);

    /// With endless fuel.
    Flights flightsFrom(Cell marker);
    /// What keeps every flight from clearing the course, or from getting to `finishX` either.
    std::optional<Obstacle> obstacleFrom(const Stage& start, int finishX = noFinishLine);
    /// Another tracer that knows what this one does, to try edits on.
    FlightTracer copyOfTracer();

private:
    std::shared_ptr<const scramble::Course> m_course;
    Cancel m_cancel;
    std::mutex m_tracerMutex;
    FlightTracer m_tracer;
    std::mutex m_proverMutex;
    std::optional<Prover> m_prover;
};

} // namespace sortie::flight
