#pragma once

#include "game/flow/flow.h"

/// What a browser's keys and pads stand for.
namespace sortie::web {

KeyNames defaultKeyNames();

/// Of a KeyboardEvent's `code` and `key`. A Latin letter counts as itself, and any other sign as the letter that a US
/// keyboard has in its place.
Keystroke keystrokeOf(std::string_view code, std::string_view key);

using HeldCommands = std::array<bool, allCommands.size()>;
/// `buttons` has a bit for each button of the standard gamepad, and `stick` runs from -1 to 1.
HeldCommands commandsOfPad(unsigned buttons, PointF stick, const HeldCommands& before);

} // namespace sortie::web
