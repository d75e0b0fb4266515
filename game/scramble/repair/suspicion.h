#pragma once

#include "game/scramble/flight/flight_check.h"
#include "game/scramble/rules/course.h"

namespace sortie::repair {

/// An obstacle that the proofs let pass, though a pilot hardly can: a base that only a crashing ship's last shot
/// reaches, or rock that cuts the fight with a flagship short. It has no message.
std::optional<flight::Obstacle> suspectedObstacle(const scramble::Course& course, const Stage& start,
                                                  flight::Cancel cancel);

} // namespace sortie::repair
