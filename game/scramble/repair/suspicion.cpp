#include "game/scramble/repair/suspicion.h"

#include "game/scramble/flight/blockage.h"
#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/firing_places.h"
#include "game/scramble/repair/aim.h"

namespace sortie::repair {

std::optional<flight::Obstacle> suspectedObstacle(Draft& draft, const Stage& start) {
    const scramble::Course& course = draft.course();
    const flight::Cancel cancel = draft.cancel();
    const flight::Flights flights = draft.survey().flightsFrom(start.marker);
    for (const Cell base : flight::basesExamined(course, start.marker)) {
        if (cancel.requested())
            break;
        const Box box = flight::objectBox(Glyph::Base, base);
        if (flight::isFlagship(course, base)) {
            if (flights.furthest.x < std::min(box.x + scramble::flagshipColumns * cellWidth, course.rightEdge()))
                return flight::Obstacle{flight::Reason::Terrain, flight::blockageOf(course, flights), {}};
        } else if (!canAimAt(course, flights, base) && flight::mayBeHit(course, {&flights, 1}, {&box, 1}, cancel)[0]) {
            return flight::Obstacle{flight::Reason::Base, base, {}};
        }
    }
    return std::nullopt;
}

} // namespace sortie::repair
