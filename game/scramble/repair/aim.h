#pragma once

#include "game/scramble/flight/flights.h"

/// What a ship can hit and live. The proofs also grant it a last shot from a move that is a crash.
namespace sortie::repair {

/// At how many values of x the places hold one from which to hit a standing target.
int chancesToHit(const scramble::Course& course, const flight::Places& places, const Box& target);

bool canAimAt(const scramble::Course& course, const flight::Flights& flights, Cell base);

} // namespace sortie::repair
