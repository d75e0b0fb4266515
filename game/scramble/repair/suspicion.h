#pragma once

#include "game/scramble/repair/draft.h"

namespace sortie::repair {

/// An obstacle that the proofs let pass, though a pilot hardly can: a base that only a crashing ship's last shot
/// reaches, or rock that cuts the fight with a flagship short. It has no message.
std::optional<flight::Obstacle> suspectedObstacle(Draft& draft, const Stage& start);

} // namespace sortie::repair
