#pragma once

#include "game/flow/page.h"

namespace sortie {

inline constexpr int minSpeedPercent = 50;
inline constexpr int maxShips = 9;

/// What a player can set in any front end.
struct PlayOptions {
    int volume = 50;
    int musicVolume = 50; ///< As a share of the volume.
    int speedPercent = 100;
    int ships = Setup().ships;
    std::string language; ///< Its code. Empty follows the system.
    bool reducedEffects = false;
    bool screenButtons = false;
};

using OptionChange = std::function<void(PlayOptions&)>;

Page optionsPage(const PlayOptions& now, const std::function<void(const OptionChange&)>& change);
/// With no action, it is greyed out.
Page::Item fullScreenItem(bool isOn, Page::Action toggle);

} // namespace sortie
