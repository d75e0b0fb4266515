#pragma once

#include "game/scramble/level/level.h"

namespace sortie {

/// What a new level holds: flat ground and marker 1, so that it can be flown at once.
Level starterLevel();

} // namespace sortie
