#pragma once

#include "game/core/phrase.h"

namespace sortie::web {

/// An empty code is for the browser's own.
void setLanguage(const std::string& code);
/// The phrase in the current language, as UTF-8.
std::string wordsOf(const Phrase& phrase);

} // namespace sortie::web
