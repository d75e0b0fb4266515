#pragma once

#include "game/scramble/rules/kinds.h"

namespace sortie::scramble {

Behaviour standStill;
Behaviour launchAtShip;
Behaviour bobUpAndDown;
Behaviour hurtleLeft;

} // namespace sortie::scramble
