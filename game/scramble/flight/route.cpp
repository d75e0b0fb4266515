#include "game/scramble/flight/route.h"

#include "game/scramble/rules/scramble.h"

namespace sortie::flight {

Route::Route(int firstCamera, int ticksExpected) : m_firstCamera(firstCamera) {
    m_steps.reserve(ticksExpected);
}

void Route::extend(const scramble::Scramble& game) {
    m_steps.push_back(
        {static_cast<std::uint8_t>(game.ship().offset / grain), static_cast<std::uint8_t>(game.ship().y / grain)});
    if (game.camera() % legWidth == 0)
        m_fuel.push_back(game.fuel());
}

std::span<const Route::Step> Route::after(int camera, int ticks) const {
    const int first = (camera - m_firstCamera) / scramble::cameraSpeed;
    if (first < 0 || first + ticks > std::ssize(m_steps))
        return {};
    return std::span(m_steps).subspan(first, ticks);
}

Trial tryOut(const std::shared_ptr<const scramble::Course>& course, const Setup& setup, std::vector<Hold> inputs,
             int finishX, Route* route, Cancel cancel) {
    auto replay = std::make_shared<Replay>(Replay{std::string(scramble::gameId), setup, std::move(inputs)});
    scramble::Scramble game(course, setup);
    FuelReading tightest = fuelReadingOf(game);
    InputTape tape(replay->inputs);
    while (game.phase() == scramble::Phase::Flying && game.shipAt().x < finishX && !cancel.requested()) {
        const auto input = tape.next();
        if (!input)
            break;
        game.step(*input);
        if (game.fuel() < tightest.fuel)
            tightest = fuelReadingOf(game);
        if (route != nullptr && game.timesSentBack() == 0)
            route->extend(game);
    }
    replay->truncate(game.tick());
    replay->inputs.shrink_to_fit();
    replay->result = game.status().outcome;
    const bool arrived = game.deaths() == 0 && (replay->result->cleared || game.shipAt().x >= finishX);
    return {std::move(replay), arrived, tightest};
}

} // namespace sortie::flight
