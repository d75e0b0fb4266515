#pragma once

#include "game/core/input.h"

#include <array>
#include <bit>

namespace sortie {

/// What a key or a controller's button can stand for: a game's buttons, in their order, and then the host's own.
enum class Command { Up, Down, Left, Right, Fire, Bomb, Start, Pause, Back };

inline constexpr std::array allCommands{Command::Up,   Command::Down,  Command::Left,  Command::Right, Command::Fire,
                                        Command::Bomb, Command::Start, Command::Pause, Command::Back};

/// None for the host's own commands.
constexpr Buttons buttonsOf(Command command) {
    return command <= Command::Bomb ? Buttons{buttonNames[static_cast<int>(command)].button} : Buttons{0};
}

constexpr Command commandOf(Button button) {
    return static_cast<Command>(std::countr_zero(static_cast<unsigned>(button)));
}

} // namespace sortie
