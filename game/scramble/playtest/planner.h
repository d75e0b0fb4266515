#pragma once

#include "game/scramble/playtest/hands.h"
#include "game/scramble/playtest/outlook.h"

namespace sortie::playtest {

/// Where a plan begins.
struct Situation {
    int tick = 0; ///< At the start of a beat.
    scramble::Ship ship;
    Buttons steering = 0;
    Progress progress;
    int dislikeOfSpeed = 0; ///< What it costs to press Left or Right, besides the change.
};

/// Gives the hands the best steering for the next beats that takes no more than two changes.
void planSteering(const Chart& chart, const Outlook& outlook, const Situation& situation, Hands& hands);

} // namespace sortie::playtest
