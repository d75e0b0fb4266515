#include "app/page/module/words.h"

#include "app/page/module/browser.h"
#include "game/core/phrase_text.h"

#include <map>

namespace sortie::web {
namespace {

/// By the addresses of a context and a source, which are literals.
std::map<std::pair<const char*, const char*>, std::string> translations;

} // namespace

void setLanguage(const std::string& code) {
    translations.clear();
    browser::useLanguage(code);
}

std::string wordsOf(const Phrase& phrase) {
    const auto [known, isNew] = translations.try_emplace({phrase.context, phrase.source}, phrase.source);
    if (isNew && phrase.context != nullptr) {
        browser::translate(phrase.context, phrase.source);
        known->second = browser::takeInbox();
    }
    // Only the editor's phrases have a single character for an argument.
    return filledIn(known->second, phrase, [](const auto& argument) { return std::get<std::string>(argument); });
}

} // namespace sortie::web
