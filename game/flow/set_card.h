#pragma once

#include "game/flow/set_run.h"

#include <optional>

/// The card before each level of a set, and the one at its end. Both leave the last third of the picture to a menu.
namespace sortie {

void drawSetCard(Picture& picture, const GameInfo& game, const SetRun& set, int tick);
/// In the game's units.
double widthOfCard(const GameInfo& game, const SetRun& set);
/// The level whose badge is at that place on the card.
std::optional<int> badgeAt(const GameInfo& game, const SetRun& set, PointF place);

} // namespace sortie
