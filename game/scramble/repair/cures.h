#pragma once

#include "game/scramble/flight/flight_check.h"
#include "game/scramble/repair/cheapest_dig.h"
#include "game/scramble/repair/draft.h"
#include "game/scramble/rules/course.h"

namespace sortie::repair {

// Each proposes an edit of the draft against one obstacle. None of them flies it.

/// Takes away the least rock that lets a flight start, get past the obstacle, or hit the base that it names.
Cure carve(Draft& draft, const Stage& start, const flight::Obstacle& obstacle, const Doubts& doubts);

/// Moves a marker to the nearest air with a way on, no further right than `lastColumn` and within its place in the
/// order.
Cure moveStart(Draft& draft, const Stage& start, int lastColumn);

/// The fewest tanks with which a flight that hits every tank on its way has fuel to the end. It may be dry
/// `glide` pixels before a tank that is there already, or before the base.
Cure addTanks(Draft& draft, const Stage& start, int glide);
/// One for a flight that ran dry in a column.
Cure addTankBefore(Draft& draft, const Stage& start, int column);

/// For a last base that is a flagship with hardly any columns after it. It moves left in its row, which decides how
/// it fights, and past no marker or base.
Cure moveFlagship(const scramble::Course& course);

} // namespace sortie::repair
