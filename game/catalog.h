#pragma once

#include "game/core/game.h"

#include <span>
#include <string_view>

namespace sortie {

/// Every game, in the order of the list in game/CMakeLists.txt. Sortie opens on the first.
std::span<const GameInfo* const> allGames();
/// Null if there is none with that id.
const GameInfo* findGame(std::string_view id);

} // namespace sortie
