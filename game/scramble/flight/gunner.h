#pragma once

#include "game/scramble/rules/scramble.h"

namespace sortie::flight {

/// How much further than the camera a bomb goes.
inline constexpr int bombThrow = 14;

/// A tank or a base that waits in its cell.
inline bool isNeeded(const scramble::Actor& actor) {
    return !actor.moving && (actor.kind->prize == scramble::Prize::Fuel || actor.kind->prize == scramble::Prize::Base);
}

/// The weapons worth firing in the next tick, which takes the ship to `at`. Tanks and bases come first.
/// Unless `sparing`, it also fires at tanks that hold more than the ship has room for.
Buttons weaponsToFire(const scramble::Scramble& game, Point at, bool sparing);

/// How many standing things with this prize have a shot or a bomb on its way to them.
int targetsUnderFire(const scramble::Scramble& game, scramble::Prize prize);

/// Whether a target ahead of the ship stands, with nothing on its way to it.
bool awaitsFire(const scramble::Scramble& game, const scramble::Actor& target);

} // namespace sortie::flight
