#pragma once

#include "game/core/phrase.h"
#include "game/scramble/rules/temper.h"

#include <array>
#include <string_view>

namespace sortie::scramble {

/// How the flagship of one temper looks, and what it is called.
struct Livery {
    std::string_view hull, bow, stern, tower;
    Phrase name, warning;
};

inline const Livery& liveryOf(Temper temper) {
    static const std::array<Livery, 3> liveries{{
        {"scramble/gunship", "scramble/gunship-bow", "scramble/gunship-stern", "scramble/flagship-tower",
         phrase("Scramble", "GUNSHIP"), phrase("Scramble", "The enemy gunship is closing in")},
        {"scramble/carrier", "scramble/carrier-bow", "scramble/carrier-stern", "scramble/carrier-tower",
         phrase("Scramble", "CARRIER"), phrase("Scramble", "The enemy carrier is closing in")},
        {"scramble/fire-ship", "scramble/fire-ship-bow", "scramble/fire-ship-stern", "scramble/fire-ship-tower",
         phrase("Scramble", "FIRE SHIP"), phrase("Scramble", "The enemy fire ship is closing in")},
    }};
    return liveries[static_cast<int>(temper)];
}

inline const Livery& liveryOf(Cell home) {
    return liveryOf(temperOf(home));
}

} // namespace sortie::scramble
