#include "game/flow/options_page.h"

#include <algorithm>

namespace sortie {
namespace {

Phrase onOrOff(bool on) {
    return on ? phrase("Menus", "On") : phrase("Menus", "Off");
}

} // namespace

Page optionsPage(const PlayOptions& now, const std::function<void(const OptionChange&)>& change) {
    const auto number = [&](Phrase text, int PlayOptions::* option, int least, int most) {
        const bool isPercent = most == 100;
        const auto adjust = [=](int by) {
            change([&](PlayOptions& options) {
                options.*option = std::clamp(options.*option + by * (isPercent ? 10 : 1), least, most);
            });
        };
        return Page::Item{.text = std::move(text),
                          .value = verbatim(std::to_string(now.*option) + (isPercent ? "%" : "")),
                          .adjust = adjust};
    };
    const auto toggle = [&](Phrase text, bool PlayOptions::* option) {
        const auto flip = [=, on = now.*option] { change([&](PlayOptions& options) { options.*option = !on; }); };
        return Page::Item{std::move(text), flip, onOrOff(now.*option)};
    };
    static constexpr std::array<std::string_view, 3> languages{"", "en", "ja"};
    const std::array languageNames{phrase("Menus", "As the system"), verbatim("English"), verbatim("日本語")};
    const auto language = (std::ranges::find(languages, now.language) - languages.begin()) % std::ssize(languages);
    const auto changeLanguage = [=](int by) {
        change([&](PlayOptions& options) {
            options.language = languages[(language + by + std::ssize(languages)) % std::ssize(languages)];
        });
    };
    return {phrase("Menus", "OPTIONS"),
            {number(phrase("Menus", "Volume"), &PlayOptions::volume, 0, 100),
             number(phrase("Menus", "Music"), &PlayOptions::musicVolume, 0, 100),
             number(phrase("Menus", "Game speed"), &PlayOptions::speedPercent, minSpeedPercent, 100),
             number(phrase("Menus", "Ships in Scramble"), &PlayOptions::ships, 1, maxShips),
             {.text = phrase("Menus", "Language"), .value = languageNames[language], .adjust = changeLanguage},
             toggle(phrase("Menus", "Reduced effects"), &PlayOptions::reducedEffects),
             toggle(phrase("Menus", "On-screen buttons"), &PlayOptions::screenButtons)}};
}

Page::Item fullScreenItem(bool isOn, Page::Action toggle) {
    return {phrase("Menus", "Full screen"), std::move(toggle), onOrOff(isOn)};
}

} // namespace sortie
