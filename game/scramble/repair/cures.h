#pragma once

#include "game/scramble/flight/flight_check.h"
#include "game/scramble/repair/cheapest_dig.h"
#include "game/scramble/rules/course.h"

/// Each proposes an edit against one obstacle. None of them flies it.
namespace sortie::repair {

struct Cure {
    std::vector<std::pair<Cell, Glyph>> cells; ///< Empty if there is no such cure.
    Phrase summary;
};

/// Takes away the least rock that lets a flight start, get past the obstacle, or hit the base that it names.
Cure carve(const scramble::Course& course, const Stage& start, const flight::Obstacle& obstacle, const Doubts& doubts,
           flight::Cancel cancel);

/// Moves a marker to the nearest air with a way on, no further right than `lastColumn` and within its place in the
/// order.
Cure moveStart(const scramble::Course& course, const Stage& start, int lastColumn, flight::Cancel cancel);

/// The fewest tanks with which a flight that hits every tank on its way has fuel to the end. It may be dry
/// `glide` pixels before a tank that is there already, or before the base.
Cure addTanks(const scramble::Course& course, const Stage& start, int glide, flight::Cancel cancel);
/// One for a flight that ran dry in a column.
Cure addTankBefore(const scramble::Course& course, const Stage& start, int column, flight::Cancel cancel);

} // namespace sortie::repair
