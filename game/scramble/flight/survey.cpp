#include "game/scramble/flight/survey.h"

#include "game/scramble/flight/course_ends.h"

namespace sortie::flight {

void Survey::setCourse(std::shared_ptr<const scramble::Course> course, std::uint32_t seed, Cancel cancel) {
    m_tracer.setCourse(*course);
    if (m_prover)
        m_prover->setCourse(course, seed, cancel);
    else
        m_prover.emplace(course, seed, cancel);
    m_course = std::move(course);
    m_cancel = cancel;
}

Flights Survey::flightsFrom(Cell marker) {
    const std::lock_guard lock(m_tracerMutex);
    return m_tracer.trace(marker, neverFalls, m_cancel);
}

FlightTracer Survey::copyOfTracer() {
    const std::lock_guard lock(m_tracerMutex);
    return m_tracer;
}

std::optional<Obstacle> Survey::obstacleFrom(const Stage& start, int finishX) {
    const std::lock_guard lock(m_proverMutex);
    return finishX == noFinishLine ? m_prover->obstacleFrom(start) : m_prover->obstacleBefore(start, finishX);
}

} // namespace sortie::flight
