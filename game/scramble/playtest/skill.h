#pragma once

#include "game/core/phrase.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace sortie::playtest {

enum class Skill : std::uint8_t { Novice, Regular, Expert };
inline constexpr std::array allSkills{Skill::Novice, Skill::Regular, Skill::Expert};

/// All in which one skill differs from another.
struct Traits {
    std::string_view id; ///< As on the command line.
    int reactionTicks;
    double timingError; ///< The standard deviation of the moment of a press or release, in ticks.
    int changesPerSecond;
    int lapsePercent;   ///< How many tanks and pick-ups it overlooks. It also notices some attackers late.
    bool thinksOfSpeed; ///< Otherwise it speeds up and falls back only when nothing else will do.
};

inline const Traits& traitsOf(Skill skill) {
    static constexpr std::array<Traits, allSkills.size()> traits{
        {{"novice", 21, 3.6, 4, 16, false}, {"regular", 16, 2.4, 6, 8, true}, {"expert", 12, 1.5, 8, 3, true}}};
    return traits[static_cast<int>(skill)];
}

inline Phrase nameOf(Skill skill) {
    return skill == Skill::Novice    ? phrase("Playtest", "Novice")
           : skill == Skill::Regular ? phrase("Playtest", "Regular")
                                     : phrase("Playtest", "Expert");
}

} // namespace sortie::playtest
