#pragma once

#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/flight_check.h"
#include "game/scramble/rules/scramble.h"

#include <algorithm>

namespace sortie::flight {

inline Cell cellOfShip(const scramble::Scramble& game) {
    return cellNear(*game.course().level, game.shipBox().centre());
}

/// In the tick of a crash.
inline Loss causeOfCrash(const scramble::Scramble& game) {
    if (game.fuel() == 0)
        return Loss::Fuel;
    return game.course().terrain.hits(game.shipBox()) ? Loss::Terrain : Loss::Enemy;
}

/// What struck the ship in that tick, or null. A flagship's parts count as the flagship.
inline const scramble::Kind* enemyInCrash(const scramble::Scramble& game) {
    const auto struck =
        std::ranges::find_if(game.actors(), [&](const auto& each) { return each.harms(game.shipBox()); });
    if (struck == game.actors().end())
        return nullptr;
    const scramble::Fight& fight = game.world().fight;
    return fight.isOn() && struck->home == fight.home ? &scramble::kindOf(Glyph::Flagship) : struck->kind;
}

} // namespace sortie::flight
