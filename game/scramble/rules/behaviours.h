#pragma once

#include "game/scramble/rules/kinds.h"

namespace sortie::scramble {

// targets.cpp: those that wait in their cells
Behaviour standStill;
Behaviour launchAtShip;
Behaviour fireAtShip;
Behaviour dropOnShip;
Behaviour barTheWay;

// flyers.cpp
Behaviour bobUpAndDown;
Behaviour hurtleLeft;
Behaviour weaveInFile;
Behaviour chaseShip;
Behaviour flyStraight;
Behaviour driftToShip;

// flagship.cpp
Behaviour commandFlagship;
Behaviour manPod;
Behaviour manVent;
Behaviour manCore;
Behaviour manTower;

} // namespace sortie::scramble
