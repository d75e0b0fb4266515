#pragma once

#include "game/scramble/level/level.h"

#include <QString>

namespace sortie {

/// What the tutorial's game will not do with this level as its `terrain.js`; empty if it does it all.
QString tutorialNotice(const Level& level);

} // namespace sortie
