#include "game/flow/line_breaks.h"

#include <algorithm>

namespace sortie {
namespace {

std::size_t bytesOfCharacter(char first) {
    const auto byte = static_cast<unsigned char>(first);
    return byte < 0xc0 ? 1 : byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
}

/// How many bytes go on the first line.
std::size_t firstLineLength(std::string_view text, int width) {
    constexpr std::string_view neverFirst = "、。，．）」』！？ー";
    std::size_t lastBreak = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view character = text.substr(at, bytesOfCharacter(text[at]));
        const bool isWide = static_cast<unsigned char>(text[at]) >= 0xe3;
        if (character == "\n")
            return at;
        if (character == " " || (isWide && neverFirst.find(character) == std::string_view::npos))
            lastBreak = at;
        width -= isWide ? 2 : 1;
        if (width < 0 && at > 0)
            return lastBreak > 0 ? lastBreak : at;
        at += character.size();
    }
    return text.size();
}

} // namespace

std::vector<std::string> brokenIntoLines(std::string_view text, int width, int most) {
    std::vector<std::string> lines;
    for (std::size_t start = 0; (start = text.find_first_not_of(" \n", start)) != std::string_view::npos;) {
        if (std::ssize(lines) == most) {
            lines.back() += "…";
            break;
        }
        lines.emplace_back(text.substr(start, firstLineLength(text.substr(start), width)));
        start += lines.back().size();
    }
    return lines;
}

std::string shortened(std::string_view text, int width) {
    const std::vector<std::string> lines = brokenIntoLines(text, width, 1);
    return lines.empty() ? "" : lines.front();
}

Phrase shortened(const Phrase& name, int width) {
    const bool isVerbatim = name.context == nullptr && name.arguments.size() == 1;
    return isVerbatim ? verbatim(shortened(std::get<std::string>(name.arguments.front()), width)) : name;
}

std::string_view firstCharacters(std::string_view text, int count) {
    std::size_t end = 0;
    for (; end < text.size() && count > 0; --count)
        end += bytesOfCharacter(text[end]);
    return text.substr(0, end);
}

int characterCount(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

} // namespace sortie
