#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace sortie {

/// Text for people, made where Qt is not available and translated when it is shown.
struct Phrase {
    const char* context = nullptr; ///< Null for text that is the same in every language.
    const char* source = "";
    std::vector<std::variant<std::string, char32_t>> arguments; ///< UTF-8 or one character, for %1, %2 and so on.

    [[nodiscard]] Phrase arg(std::string text) && {
        arguments.emplace_back(std::move(text));
        return std::move(*this);
    }
    [[nodiscard]] Phrase character(char32_t codePoint) && {
        arguments.emplace_back(codePoint);
        return std::move(*this);
    }
    [[nodiscard]] Phrase arg(long long number) && { return std::move(*this).arg(std::to_string(number)); }
};

/// Qt Linguist collects calls of this function, so both arguments must be literals.
inline Phrase phrase(const char* context, const char* source) {
    return {context, source, {}};
}

/// A number, a name or other text that needs no translation.
inline Phrase verbatim(std::string text) {
    return Phrase{nullptr, "%1", {}}.arg(std::move(text));
}

inline std::string zeroPadded(int number, std::size_t digits) {
    const std::string text = std::to_string(number);
    return text.size() < digits ? std::string(digits - text.size(), '0') + text : text;
}

} // namespace sortie
