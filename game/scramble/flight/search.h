#pragma once

#include "game/scramble/flight/flight_check.h"
#include "game/scramble/rules/course.h"

#include <span>

namespace sortie::flight {

/// Runs an autopilot for each undecided stage, in turns and on several threads, until all have cleared the course
/// or given up. Fills in the verdict and the replay, or the setbacks. `options.progress` is told this search's share.
void searchFlights(const scramble::Course& course, std::span<StageReport> stages, const CheckOptions& options,
                   std::chrono::steady_clock::time_point deadline);

} // namespace sortie::flight
