#pragma once

#include "game/scramble/flight/flight_check.h"
#include "game/scramble/generator/course_draft.h"
#include "game/scramble/level/stages.h"

namespace sortie::generator {

/// Counts one more repair for each stage that is to blame for a flight that was not cleared.
Repairs repairsAfter(const flight::CheckReport& report, const Stages& stages, Repairs repairs);

/// The first draft that the flight check clears from every marker; nothing if cancelled. Throws NoClearableCourse.
std::optional<Level> repairUntilClearable(const std::function<Level(const Repairs&)>& draft,
                                          const GeneratorHooks& hooks);

} // namespace sortie::generator
