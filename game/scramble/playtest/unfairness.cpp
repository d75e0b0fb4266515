#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/flights.h"
#include "game/scramble/flight/ship_states.h"
#include "game/scramble/playtest/formation.h"

#include <algorithm>

namespace sortie::playtest {

using namespace scramble;

namespace {

bool survivesIdly(const SharedCourse& course, Cell start) {
    for (const std::uint32_t seed : {1U, 2U, 3U}) {
        Scramble game(course, {.seed = seed, .startCell = start});
        while (game.tick() < restartTicks && game.phase() == Phase::Flying)
            game.step({});
        if (game.deaths() > 0)
            return false;
    }
    return true;
}

bool killsMost(const SharedCourse& course, Stretch stretch, Cell start) {
    constexpr int flightsOfASkill = 10;
    // A start in the rock is an error of its own.
    if (startsInRock(*course->level, start) || survivesIdly(course, start))
        return false;
    std::vector<FlightId> ids;
    for (const Skill skill : allSkills)
        for (int number = 1; number <= flightsOfASkill; ++number)
            ids.push_back({stretch.start.number, skill, number});
    // Neither the next marker nor a missed base saves a ship.
    stretch.nextColumn.reset();
    stretch.bases = {};
    stretch.start.marker = start;
    Formation formation(course, stretch, ids, false, start);
    formation.fly(restartTicks);
    const auto crashed = [](const Flown& flight) {
        return flight.ending.loss && flight.ending.loss != Loss::MissedBase;
    };
    return 2 * std::ranges::count_if(formation.flown(), crashed) > std::ssize(ids);
}

/// The last place of a ship that keeps the camera's pace, if rock stops it before `endX`. Going faster never helps.
std::optional<Point> endOfSteadyFlight(const Course& course, Cell start, int endX, flight::Cancel cancel) {
    const Point from = shipStart(start);
    flight::Heights heights = flight::Heights::between(from.y, from.y);
    flight::Places clear;
    for (int x = from.x + cameraSpeed; x <= endX && !cancel.requested(); x += cameraSpeed) {
        if (x > clear.lastX())
            clear = flight::clearForShip(course, x, x + flight::blockWidth);
        flight::Heights next = heights | heights.moved(climbSpeed) | heights.moved(-climbSpeed);
        for (const int edge : {0, shipMaxY})
            if ((heights & flight::Heights::between(edge - climbSpeed, edge + climbSpeed)).any())
                next |= flight::Heights::between(edge, edge);
        next &= clear[x];
        if (!next.any())
            return Point{x - cameraSpeed, heights.middle()};
        heights = next;
    }
    return std::nullopt;
}

bool anyFlightReaches(const Course& course, Cell start, int x, flight::Cancel cancel) {
    const flight::Flights flights{.marker = start};
    flight::FlightWalker walker(course, {&flights, 1}, start.column / flight::blockColumns);
    while (walker.camera() < shipStart(start).x)
        walker.step();
    for (; !cancel.requested(); walker.step()) {
        const std::optional<int> offset = walker.states().furthestOffset();
        if (!offset || walker.camera() + *offset >= x)
            return offset.has_value();
    }
    return false;
}

std::optional<Problem> firstFallBack(const Course& course, const Stretch& stretch, flight::Cancel cancel) {
    const Cell start = stretch.start.marker;
    const bool endsAtBase = !stretch.bases.empty() && !flight::isFlagship(course, stretch.bases.back());
    const int endX = stretch.nextColumn ? *stretch.nextColumn * cellWidth
                     : endsAtBase       ? cornerOf(stretch.bases.back()).x - 2 * shipWidth
                                        : course.rightEdge();
    const std::optional<Point> end = endOfSteadyFlight(course, start, endX, cancel);
    // What cannot be passed at all is for the flight check to tell.
    if (!end || !anyFlightReaches(course, start, end->x + 2 * cellWidth, cancel))
        return std::nullopt;
    const Box hull = course.rules.shipBox(*end);
    return Problem{Severity::Warning, flight::cellNear(*course.level, {hull.right() - 1, hull.centre().y}),
                   phrase("Playtest", "This is the first place that can only be passed by speeding up and then falling "
                                      "back, which new players do not think of. Leave room to learn it.")};
}

} // namespace

Unfairness findUnfairness(const SharedCourse& course, int marker, flight::Cancel cancel) {
    const Stretch stretch(*course, marker);
    Unfairness found{.fallBack = firstFallBack(*course, stretch, cancel)};
    if (killsMost(course, stretch, stretch.start.marker))
        found.restarts.push_back(
            {Severity::Warning, stretch.start.marker,
             phrase("Playtest", "Most simulated players crash within two seconds of starting at marker %1. Move it, or "
                                "clear the way ahead.")
                 .arg(marker)});
    int examined = 0;
    for (const Stage& restart : course->restarts) {
        if (!stretch.holds(restart.marker.column) || course->level->at(restart.marker) != Glyph::Checkpoint)
            continue;
        if (cancel.requested() || std::ssize(found.restarts) == maxProblemsOfAKind ||
            ++examined > maxCheckpointsExamined)
            break;
        if (killsMost(course, stretch, restart.marker))
            found.restarts.push_back({Severity::Warning, restart.marker,
                                      phrase("Playtest", "Most simulated players crash within two seconds of starting "
                                                         "at this checkpoint. Move it, or clear the way ahead.")});
    }
    return found;
}

std::vector<Problem> problemsOf(std::span<const Unfairness> stages) {
    std::vector<Problem> problems;
    std::optional<Problem> fallBack;
    for (const Unfairness& stage : stages) {
        problems.insert(problems.end(), stage.restarts.begin(), stage.restarts.end());
        if (stage.fallBack && (!fallBack || stage.fallBack->cell < fallBack->cell))
            fallBack = stage.fallBack;
    }
    if (fallBack)
        problems.push_back(*fallBack);
    std::ranges::sort(problems, {}, &Problem::cell);
    return problems;
}

} // namespace sortie::playtest
