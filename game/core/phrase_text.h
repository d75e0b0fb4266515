#pragma once

#include "game/core/phrase.h"

namespace sortie {

/// Puts a phrase's arguments into its translated `pattern`, each as `textOf` gives it.
/// In one pass, so that a "%2" inside an argument stays text.
template <typename Text, typename TextOf>
Text filledIn(const Text& pattern, const Phrase& phrase, const TextOf& textOf) {
    Text text;
    for (auto at = pattern.begin(); at != pattern.end(); ++at) {
        std::size_t number = *at == '%' && at + 1 != pattern.end() ? phrase.arguments.size() : 0;
        while (number > 0 && at[1] != static_cast<char>('0' + number))
            --number;
        if (number > 0) {
            text += textOf(phrase.arguments[number - 1]);
            ++at;
        } else {
            text += *at;
        }
    }
    return text;
}

} // namespace sortie
