#include "game/catalog.h"

#include <array>

namespace sortie {

#define SORTIE_GAME(folder)                                                                                            \
    namespace folder {                                                                                                 \
    const GameInfo& info();                                                                                            \
    }
#include "games.inc"
#undef SORTIE_GAME

std::span<const GameInfo* const> allGames() {
#define SORTIE_GAME(folder) &folder::info(), // NOLINT(bugprone-macro-parentheses): it is a namespace's name
    static const std::array games{
#include "games.inc"
    };
#undef SORTIE_GAME
    return games;
}

const GameInfo* findGame(std::string_view id) {
    for (const GameInfo* game : allGames())
        if (game->id == id)
            return game;
    return nullptr;
}

} // namespace sortie
