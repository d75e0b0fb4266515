#include "game/scramble/flight/flight_log.h"

#include "game/scramble/flight/shared_course.h"
#include "game/scramble/rules/scramble.h"

namespace sortie::flight {
namespace {

void extendRoute(std::vector<Point>& route, Point next) {
    if (route.size() >= 2) {
        const Point before = route[route.size() - 2];
        const Point last = route.back();
        const Point was{last.x - before.x, last.y - before.y};
        const Point now{next.x - last.x, next.y - last.y};
        const bool straightOn = 1LL * was.x * now.y == 1LL * was.y * now.x && 1LL * was.y * now.y >= 0;
        if (straightOn)
            route.pop_back();
    }
    if (route.empty() || route.back() != next)
        route.push_back(next);
}

void logTick(FlightLog& log, const scramble::Scramble& game) {
    if (game.ticksSincePlaced() == 0)
        log.passes.emplace_back();
    Pass& pass = log.passes.back();
    const Point centre = game.shipBox().centre();
    extendRoute(pass.route, centre);

    const FuelReading reading = fuelReadingOf(game);
    if (pass.fuel.empty() || pass.fuel.back().column != reading.column)
        pass.fuel.push_back(reading);
    pass.fuel.back().fuel = std::min(pass.fuel.back().fuel, reading.fuel);
    if (game.tick() == 0 || reading.fuel < log.tightest.fuel)
        log.tightest = reading;
}

} // namespace

FuelReading fuelReadingOf(const scramble::Scramble& game) {
    return {std::min(game.shipBox().centre().x / cellWidth, game.course().terrain.columns() - 1), game.fuel()};
}

FlightLog logFlight(const Replay& replay, Cancel cancel) {
    FlightLog log;
    scramble::Scramble game(sharedCourseOf(replay.setup.level), replay.setup);
    logTick(log, game);
    InputTape tape(replay.inputs);
    for (std::optional<Input> input = tape.next(); input && !cancel.requested(); input = tape.next()) {
        const bool flew = game.phase() == scramble::Phase::Flying;
        if ((game.step(*input) & scramble::CrashSound) != 0)
            log.crashes.push_back(game.shipBox().centre());
        if (flew || game.phase() == scramble::Phase::Flying)
            logTick(log, game);
    }
    return log;
}

} // namespace sortie::flight
