#pragma once

#include "game/scramble/flight/flight_check.h"
#include "game/scramble/generator/course_draft.h"
#include "game/scramble/level/stages.h"

namespace sortie::generator {

/// Counts one more redraft for each stage that is to blame for a flight that was not cleared.
Redrafts redraftsAfter(const flight::CheckReport& report, const Stages& stages, Redrafts redrafts);

/// The first draft that the flight check clears from every marker; nothing if cancelled. Throws NoClearableCourse.
std::optional<Level> redraftUntilClearable(const std::function<Level(const Redrafts&)>& draft,
                                           const GeneratorHooks& hooks);

} // namespace sortie::generator
