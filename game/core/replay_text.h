#pragma once

#include "game/core/replay.h"

namespace sortie {

inline constexpr int replayFormat = 1;

/// The JSON of a replay file, which the exported page writes too. `quotedLevel` is the text of the replay's level, if
/// it has one, as a JSON string. All else in the file is numbers and Sortie's own words.
std::string replayText(const Replay& replay, std::string_view quotedLevel);

} // namespace sortie
