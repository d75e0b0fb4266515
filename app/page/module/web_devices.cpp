#include "app/page/module/web_devices.h"

#include "app/page/module/words.h"
#include "game/flow/default_controls.h"
#include "game/flow/line_breaks.h"

#include <algorithm>
#include <cctype>

namespace sortie::web {
namespace {

/// As `defaultKeys` has it.
std::string portableNameOf(std::string_view code, std::string_view key) {
    static constexpr std::pair<std::string_view, std::string_view> renamed[]{
        {"ArrowUp", "Up"},  {"ArrowDown", "Down"}, {"ArrowLeft", "Left"}, {"ArrowRight", "Right"},
        {"Numpad8", "Up"},  {"Numpad2", "Down"},   {"Numpad4", "Left"},   {"Numpad6", "Right"},
        {"Space", "Space"}, {"Enter", "Return"},   {"Escape", "Esc"}};
    if (key.size() == 1 && std::isalpha(static_cast<unsigned char>(key[0])) != 0)
        return {static_cast<char>(std::toupper(key[0]))};
    for (const auto& [inBrowser, portable] : renamed)
        if (key == inBrowser || code == inBrowser)
            return std::string(portable);
    return std::string(code.starts_with("Key") ? code.substr(3) : key);
}

} // namespace

KeyNames defaultKeyNames() {
    KeyNames names;
    for (std::size_t command = 0; command < allCommands.size(); ++command) {
        std::vector<std::string>& shown = names.byCommand[command];
        for (const std::string_view name : defaultKeys[command])
            if (!name.empty())
                shown.push_back(name == "Return" ? wordsOf(phrase("Page", "Enter")) : std::string(name));
        if (command < arrowSigns.size())
            shown.front() = arrowSigns[command];
    }
    return names;
}

Keystroke keystrokeOf(std::string_view code, std::string_view key) {
    const std::string name = portableNameOf(code, key);
    const bool types = characterCount(key) == 1;
    // Tab and the function keys stay the browser's, as the modifiers do.
    Keystroke stroke{.isModifier = !types && key != "Backspace",
                     .text = std::string(key == "Backspace" ? "\b"
                                         : types            ? key
                                                            : "")};
    for (const Command command : allCommands)
        if (!name.empty() && std::ranges::count(defaultKeys[static_cast<int>(command)], name) > 0)
            stroke.command = command;
    return stroke;
}

HeldCommands commandsOfPad(unsigned buttons, PointF stick, const HeldCommands& before) {
    // The cross, A, B or X, Start, nothing for Pause, and Back.
    constexpr std::array<unsigned, allCommands.size()> bits{1 << 12, 1 << 13, 1 << 14, 1 << 15, 1,
                                                            2 | 4,   1 << 9,  0,       1 << 8};
    HeldCommands held{};
    for (std::size_t index = 0; index < held.size(); ++index) {
        const Input way{buttonsOf(allCommands[index])};
        held[index] = (buttons & bits[index]) != 0 ||
                      stickHolds(stick.dot(exact(Point{way.horizontal(), way.vertical()})), before[index]);
    }
    return held;
}

} // namespace sortie::web
