#include "game/scramble/flight/route.h"

#include "game/scramble/rules/scramble.h"

namespace sortie::flight {

std::span<const Route::Step> Route::after(int camera, int ticks) const {
    const int first = (camera - firstCamera) / scramble::cameraSpeed;
    if (first < 0 || first + ticks > std::ssize(steps))
        return {};
    return std::span(steps).subspan(first, ticks);
}

Trial tryOut(const std::shared_ptr<const scramble::Course>& course, const Setup& setup, const std::vector<Hold>& inputs,
             int finishX, Route* route, Cancel cancel) {
    scramble::Scramble game(course, setup);
    if (route != nullptr)
        *route = {game.camera(), {}};
    InputTape tape(inputs);
    while (game.phase() == scramble::Phase::Flying && game.shipAt().x < finishX && !cancel.requested()) {
        const auto input = tape.next();
        if (!input)
            break;
        game.step(*input);
        if (route != nullptr && game.timesSentBack() == 0)
            route->steps.push_back({static_cast<std::int16_t>(game.ship().offset),
                                    static_cast<std::int16_t>(game.ship().y), static_cast<std::int16_t>(game.fuel())});
    }
    auto replay = std::make_shared<Replay>(Replay{std::string(scramble::gameId), setup, inputs});
    replay->truncate(game.tick());
    replay->result = game.status().outcome;
    const bool arrived = game.deaths() == 0 && (replay->result->cleared || game.shipAt().x >= finishX);
    return {std::move(replay), arrived};
}

} // namespace sortie::flight
