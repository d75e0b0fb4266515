#pragma once

#include "game/core/phrase.h"

#include <string_view>

/// Fitting people's text, in UTF-8, into a picture. Widths are in Latin letters, roughly.
namespace sortie {

/// Breaks at spaces or between Japanese characters. What does not fit in `most` lines becomes an ellipsis.
std::vector<std::string> brokenIntoLines(std::string_view text, int width, int most);
/// A name of any length, cut where shrinking would make it unreadable. Sortie's own words are left whole.
std::string shortened(std::string_view text, int width);
Phrase shortened(const Phrase& name, int width);

std::string_view firstCharacters(std::string_view text, int count);
int characterCount(std::string_view text);

} // namespace sortie
