#pragma once

#include "game/core/sound.h"

namespace sortie {

inline constexpr int sampleRate = 44'100;
using Samples = std::vector<std::int16_t>; ///< Mono, except from the mixer.

Samples synthesise(const std::vector<Note>& notes);

} // namespace sortie
