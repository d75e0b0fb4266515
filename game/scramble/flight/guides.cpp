#include "game/scramble/flight/guides.h"

#include "game/scramble/flight/course_ends.h"

namespace sortie::flight {

Guides::Guides(const scramble::Course& course, Survey& survey, Cell leftmostStart, Cancel cancel)
    : m_course(course), m_survey(survey), m_fromCamera(shipStart(leftmostStart).x), m_cancel(cancel) {}

std::shared_ptr<const Guide> Guides::toBase(std::optional<Cell> base) {
    if (!base || isFlagship(m_course, *base))
        return toLine(m_course.rightEdge());
    const std::lock_guard lock(m_mutex);
    auto& guide = m_toBases[*base];
    if (!guide)
        guide = std::make_shared<const Guide>(m_course, base, m_cancel, m_fromCamera);
    return guide;
}

std::shared_ptr<const Guide> Guides::toLine(int x) {
    const std::lock_guard lock(m_mutex);
    auto& guide = m_toLines[x];
    if (!guide)
        guide = std::make_shared<const Guide>(m_course, Guide::Line{x}, m_cancel, m_fromCamera);
    return guide;
}

std::shared_ptr<const Guide> Guides::asFarAsItGoes(Cell marker) {
    return toLine(std::min(m_survey.flightsFrom(marker).furthest.x, m_course.rightEdge()));
}

} // namespace sortie::flight
