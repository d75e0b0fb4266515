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
    int dislikeOfSpeed = 0;         ///< What it costs to press Left or Right, besides the change.
    Plan inHand;                    ///< What is left of the last plan.
    std::optional<int> contentUpTo; ///< If that costs no more than this, there is no need to think again.
};

struct Decision {
    Plan plan;
    int cost = 0;
};

/// The best steering for the next beats.
Decision planSteering(const Chart& chart, const Outlook& outlook, const Situation& situation, const Hands& hands);

} // namespace sortie::playtest
