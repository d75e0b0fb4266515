#pragma once

#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/guide.h"
#include "game/scramble/flight/route.h"
#include "game/scramble/flight/trail.h"
#include "game/scramble/rules/scramble.h"

#include <cstdint>
#include <span>

namespace sortie::flight {

/// The autopilot chooses a manoeuvre this often.
inline constexpr int manoeuvreTicks = 8;

/// What the pilot means to do until the next choice.
struct Manoeuvre {
    Buttons vertical = 0; ///< Up, Down or neither.
    int verticalTicks = 0;
    Buttons throttle = 0; ///< Left, Right or neither.
    bool sparing = false; ///< See weaponsToFire.
    bool lured = true;    ///< Keeps to the way to the lure, if there is one.
};

/// A target to go for, and the states after each of the next ticks from which it can still be hit.
struct Lure {
    scramble::Actor target;
    std::span<const ShipStates> states;
};

/// The steering nearest to the wanted one that takes the ship into `safe`, if any does.
std::optional<Buttons> steeringWithin(const ShipStates& safe, Buttons wanted, const scramble::Scramble& game);

/// What lies ahead of all the attempts of a search.
struct Outlook {
    std::span<const ShipStates> safe; ///< The states to keep to after each of the next ticks.
    std::optional<Lure> lure;
    int finishX = 0;
};

/// One copy of the game in the search, with the way it got there.
struct Attempt {
    scramble::Scramble game;
    Trail trail;
    std::int64_t roughness = 0; ///< Grows with each twitch and near miss.
    std::int64_t merit = 0;     ///< Higher is more likely to clear the course, or else better to watch.

    /// Flies the outlook's ticks, and departs from the manoeuvre as far as it takes to keep safe. Stops early when the
    /// ship is lost, is sent back or has arrived.
    void fly(const Manoeuvre& manoeuvre, const Outlook& outlook);
    /// Steers along a route, with no thought for the terrain. False if it stopped early, as `fly` does.
    bool follow(std::span<const Route::Step> route, int finishX);
    bool hasArrived(int finishX) const {
        return game.deaths() == 0 && (game.phase() == scramble::Phase::Cleared || game.shipAt().x >= finishX);
    }

private:
    /// Fires what is worth firing. False if the flight stops here.
    bool flyTick(Buttons steering, bool sparing, int finishX);
};

} // namespace sortie::flight
