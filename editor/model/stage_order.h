#pragma once

#include "editor/model/level_edit.h"

namespace sortie {

/// Gives stage `to` the waves, rate, name and look that stage `from` has in `source`.
void copyStageSettings(const LevelSettings& source, int from, LevelSettings& target, int to);

/// Numbers the markers from 1, left to right. Each takes its stage's settings along, and a number that is left over
/// gets its defaults back. One that was given twice gets a number of its own if there are enough to go round, and is
/// otherwise removed.
void renumberMarkers(LevelEdit& edit);

} // namespace sortie
