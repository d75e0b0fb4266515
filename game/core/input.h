#pragma once

#include "game/core/geometry.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace sortie {

enum Button : std::uint8_t { Up = 1, Down = 2, Left = 4, Right = 8, Fire = 16, Bomb = 32 };
using Buttons = std::uint8_t;

struct ButtonName {
    Button button;
    std::string_view name;
};

/// The names that replay and settings files use.
inline constexpr std::array<ButtonName, 6> buttonNames{
    {{Up, "up"}, {Down, "down"}, {Left, "left"}, {Right, "right"}, {Fire, "fire"}, {Bomb, "bomb"}}};

enum class Pointing : std::uint8_t {
    None,
    At, ///< The mouse moved to `pointer`.
    By, ///< A finger dragged by `pointer`.
};

/// All that a game learns about the player in one tick. A press is a button that was not held the tick before.
struct Input {
    Buttons buttons = 0;
    Pointing pointing = Pointing::None;
    Point pointer;

    constexpr bool holds(Button button) const { return (buttons & button) != 0; }
    /// -1, 0 or 1; opposite buttons cancel.
    constexpr int horizontal() const { return int{holds(Right)} - int{holds(Left)}; }
    constexpr int vertical() const { return int{holds(Down)} - int{holds(Up)}; }
    bool operator==(const Input&) const = default;
};

} // namespace sortie
