#pragma once

#include "game/flow/set_run.h"

#include <optional>
#include <string_view>

/// The card before each level of a set, and the one at its end. Both leave the last third of the picture to a menu.
namespace sortie {

void drawSetCard(Picture& picture, const GameInfo& game, const SetRun& set, int tick);
/// The level whose badge is at that place on the card.
std::optional<int> badgeAt(const GameInfo& game, const SetRun& set, PointF place);

/// Breaks UTF-8 into lines of about `width` Latin letters, at spaces or between Japanese characters.
/// What does not fit in `most` lines becomes an ellipsis.
std::vector<std::string> brokenIntoLines(std::string_view text, int width, int most);

} // namespace sortie
