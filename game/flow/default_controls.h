#pragma once

#include "game/flow/command.h"

#include <string_view>

namespace sortie {

/// The keys of each command, by Qt's portable names. C and V are neighbours on QWERTY, QWERTZ and AZERTY alike, which
/// Z and X are not.
inline constexpr std::array<std::array<std::string_view, 3>, allCommands.size()> defaultKeys{{{"Up", "W"},
                                                                                              {"Down", "S"},
                                                                                              {"Left", "A"},
                                                                                              {"Right", "D"},
                                                                                              {"Z", "Space", "C"},
                                                                                              {"X", "V"},
                                                                                              {"Return"},
                                                                                              {"P", "Pause"},
                                                                                              {"Esc"}}};

/// For the first four commands.
inline constexpr std::array<std::string_view, 4> arrowSigns{"↑", "↓", "←", "→"};

/// `tilt` runs to 1. A stick lets go nearer the centre than it takes hold, or one that trembles would press again and
/// again.
constexpr bool stickHolds(double tilt, bool heldBefore) {
    return tilt > (heldBefore ? 0.336 : 0.458);
}

} // namespace sortie
