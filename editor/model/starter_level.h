#pragma once

#include "game/scramble/level/level.h"

namespace sortie {

/// What a new classic level holds: flat ground and marker 1, so that it can be flown at once.
Level starterLevel();
/// The same for the wide rules, with two low hills and a few things to shoot. It has no base, so it can be drawn
/// longer.
Level wideStarterLevel();

} // namespace sortie
