#pragma once

#include "game/core/phrase.h"

namespace sortie {

/// A name, description or stage name from the campaign's files, ready to be translated. Any other text stays as it is.
Phrase shownText(const std::string& text);

} // namespace sortie
