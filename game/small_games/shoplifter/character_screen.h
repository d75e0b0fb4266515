#pragma once

#include "game/core/picture.h"
#include "game/small_games/shoplifter/store.h"

#include <array>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace sortie::shoplifter {

inline constexpr int cellSize = 16;
inline constexpr int screenColumns = storeWidth;
inline constexpr int screenRows = storeHeight + 1;

/// The screen's few colours.
namespace ink {
inline constexpr Colour paper = 0xff06080f;
inline constexpr Colour white = 0xfff2f4ff;
inline constexpr Colour grey = 0xff8d96b3;
inline constexpr Colour night = 0xff1f2848;
inline constexpr Colour blue = 0xff4468d8;
inline constexpr Colour cyan = 0xff5fdcf0;
inline constexpr Colour green = 0xff4fd87a;
inline constexpr Colour yellow = 0xffffdc4a;
inline constexpr Colour olive = 0xff6b5f26;
inline constexpr Colour brick = 0xffb5573c;
inline constexpr Colour red = 0xffff4d4d;
} // namespace ink

/// Each is three cells by three.
enum class Figure {
    BoyStanding,
    BoyStepping,
    BoyReachingLeft,
    BoyReachingRight,
    BoyStartled,
    BoyCheering,
    BoyMarching,
    BoyMarchingStep,
    BoyBehindBars,
    FriendStanding,
    FriendCheering,
    GuardLeft,
    GuardLeftStep,
    GuardRight,
    GuardRightStep,
    GuardComing,
    GuardComingStep,
    GuardShouting,
};

/// A grid of characters from the game's own set, so that no font is needed. What is off the grid is dropped.
class CharacterScreen {
public:
    /// A space clears its cell. Without a colour, each character has its usual one.
    void print(Point at, std::u32string_view text, Colour colour = 0);
    void printRows(Point at, std::initializer_list<std::u32string_view> rows, Colour colour = 0);
    void printNumber(Point at, int number, int digits, Colour colour);
    void fill(Box cells, char32_t character, Colour colour = 0);
    /// Characters of three cells by three.
    void printLarge(Point at, std::u32string_view text, Colour colour);
    void place(Point at, Figure figure);
    /// A sentence in the player's language, fitted into one row of cells.
    void write(Box cells, Phrase text, Colour colour, Align align = Align::Centre);

    void show(Picture& picture) const;

private:
    struct Slot {
        std::string_view sprite;
        Colour colour = 0;
    };
    static Slot slotFor(char32_t character, Colour colour);

    std::array<std::array<Slot, screenColumns>, screenRows> m_slots{};
    std::vector<Shape> m_overlays;
};

} // namespace sortie::shoplifter
