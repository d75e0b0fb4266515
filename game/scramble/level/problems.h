#pragma once

#include "game/scramble/level/level.h"

#include <vector>

namespace sortie {

/// An error spoils the course; a warning is probably not what the designer meant. Neither blocks saving.
enum class Severity : std::uint8_t { Error, Warning };

/// A cure that the editor can offer.
enum class Remedy : std::uint8_t { None, WideRules };

struct Problem {
    Severity severity = Severity::Warning;
    Cell cell;
    Phrase message;
    Remedy remedy = Remedy::None;
};

/// A kind of problem is listed this often at most; one more entry then counts the rest.
inline constexpr int maxProblemsOfAKind = 50;

/// Mistakes in a level's design: errors first, then from left to right.
std::vector<Problem> findProblems(const Level& level);

} // namespace sortie
