#include "game/scramble/flight/reach_map.h"

#include "game/scramble/flight/air_shading.h"
#include "game/scramble/flight/blockage.h"
#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/firing_places.h"
#include "game/scramble/flight/shared_course.h"

namespace sortie::flight {
namespace {

bool isBlocked(const scramble::Course& course, const Flights& flights) {
    const auto base = finalBase(course);
    if (!base)
        return flights.furthest.x < course.rightEdge();
    if (isFlagship(course, *base))
        return flights.furthest.x < course.rightEdge() && !mayBeBeaten(course, flights, *base);
    const Box box = objectBox(Glyph::Base, *base);
    return flights.barrier().x < box.x && !mayBeHit(course, {&flights, 1}, {&box, 1}, {}).front();
}

} // namespace

struct ReachMapper::Memory {
    std::shared_ptr<const scramble::Course> course;
    FlightTracer tracer;
};

ReachMapper::ReachMapper() : m_memory(std::make_unique<Memory>()) {}
ReachMapper::~ReachMapper() = default;

std::optional<ReachMap> ReachMapper::update(std::shared_ptr<const Level> level, int firstColumn, int lastColumn,
                                            Cancel cancel) {
    if (!m_memory->course || m_memory->course->level != level) {
        auto edited = sharedCourseOf(std::move(level));
        m_memory->tracer.setCourse(*edited);
        m_memory->course = std::move(edited);
    }
    const scramble::Course& course = *m_memory->course;
    const int columns = course.terrain.columns();

    ReachMap map;
    std::vector<Flights> flights;
    for (const Stage& start : startsOf(course)) {
        const Flights& traced = flights.emplace_back(m_memory->tracer.trace(start.marker, neverFalls, cancel));
        map.markers.push_back({start.number, traced.reach(columns), std::nullopt});
        if (isBlocked(course, traced))
            map.markers.back().blocked = blockageOf(course, traced);
    }
    map.firstColumn = std::clamp(firstColumn, 0, columns);
    map.strips = shadeAir(course, flights, map.firstColumn, std::min(lastColumn, columns - 1), cancel);
    return cancel.requested() ? std::nullopt : std::optional(std::move(map));
}

} // namespace sortie::flight
