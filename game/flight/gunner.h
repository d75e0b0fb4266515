#pragma once

#include "scramble.h"

namespace sortie::flight {

/// The weapons worth firing in the next tick, which takes the ship to `at`. Tanks and bases come first.
/// Unless `sparing`, it also fires at tanks that hold more than the ship has room for.
Buttons weaponsToFire(const scramble::Scramble& game, Point at, bool sparing);

/// How many standing things of this kind have a shot or a bomb on its way to them.
int targetsUnderFire(const scramble::Scramble& game, Glyph kind);

} // namespace sortie::flight
