#pragma once

#include "game/core/random.h"
#include "game/scramble/flight/attempt.h"

#include <vector>

namespace sortie::flight {

enum class Care : std::uint8_t { Thrifty, Usual, Thorough };

/// The manoeuvres to try from one attempt. They are drawn afresh each time, so a second search differs from the first.
void drawManoeuvres(const Rules& rules, Random& random, Care care, std::vector<Manoeuvre>& manoeuvres);

/// Picks up to `width` of the attempts: the best, and then the best of ever smaller parts of the field, so that
/// whatever comes next finds one of them well placed.
std::vector<const Attempt*> pickSpread(std::span<const Attempt> attempts, int width);

} // namespace sortie::flight
