#include "game/small_games/shoplifter/character_screen.h"

#include <algorithm>
#include <string>
#include <utility>

namespace sortie::shoplifter {
namespace {

struct Character {
    char32_t code;
    std::string_view sprite;
    Colour colour = ink::white;
};

constexpr auto characterSet = std::to_array<Character>({
    {U'$', "shoplifter/good", ink::yellow},
    {U'■', "shoplifter/block", ink::night},
    {U'▤', "shoplifter/shelf", ink::blue},
    {U'#', "shoplifter/brick", ink::brick},
    {U'%', "shoplifter/brick", ink::grey},
    {U':', "shoplifter/light", ink::olive},
    {U'.', "shoplifter/dot", ink::night},
    {U'^', "shoplifter/roof", ink::blue},
    {U'u', "shoplifter/awning", ink::green},
    {U'+', "shoplifter/pane", ink::cyan},
    {U'≡', "shoplifter/shutter", ink::grey},
    {U'_', "shoplifter/kerb", ink::grey},
    {U'|', "shoplifter/post", ink::grey},
    {U'o', "shoplifter/lamp", ink::yellow},
    {U'b', "shoplifter/bars", ink::white},
    {U'f', "shoplifter/flats", ink::night},
    {U'*', "shoplifter/star", ink::grey},
    {U'(', "shoplifter/moon", ink::yellow},
    {U'♪', "shoplifter/note", ink::cyan},
    {U'×', "shoplifter/times"},
    {U'=', "shoplifter/equals"},
    {U'!', "shoplifter/exclamation"},
    // clang-format off
    {U'0', "shoplifter/0"}, {U'1', "shoplifter/1"}, {U'2', "shoplifter/2"}, {U'3', "shoplifter/3"},
    {U'4', "shoplifter/4"}, {U'5', "shoplifter/5"}, {U'6', "shoplifter/6"}, {U'7', "shoplifter/7"},
    {U'8', "shoplifter/8"}, {U'9', "shoplifter/9"}, {U'E', "shoplifter/e"}, {U'F', "shoplifter/f"},
    {U'H', "shoplifter/h"}, {U'I', "shoplifter/i"}, {U'L', "shoplifter/l"}, {U'O', "shoplifter/o"},
    {U'P', "shoplifter/p"}, {U'R', "shoplifter/r"}, {U'S', "shoplifter/s"}, {U'T', "shoplifter/t"},
    // clang-format on
});

/// In the order of Figure.
constexpr auto figureSprites = std::to_array<std::string_view>({
    "shoplifter/boy-standing",
    "shoplifter/boy-stepping",
    "shoplifter/boy-reaching-left",
    "shoplifter/boy-reaching-right",
    "shoplifter/boy-startled",
    "shoplifter/boy-cheering",
    "shoplifter/boy-marching",
    "shoplifter/boy-marching-step",
    "shoplifter/boy-behind-bars",
    "shoplifter/friend-standing",
    "shoplifter/friend-cheering",
    "shoplifter/guard-left",
    "shoplifter/guard-left-step",
    "shoplifter/guard-right",
    "shoplifter/guard-right-step",
    "shoplifter/guard-coming",
    "shoplifter/guard-coming-step",
    "shoplifter/guard-shouting",
});

BoxF unitsOf(Box cells) {
    constexpr double unit = cellSize;
    return {cells.x * unit, cells.y * unit, cells.width * unit, cells.height * unit};
}

} // namespace

CharacterScreen::Slot CharacterScreen::slotFor(char32_t character, Colour colour) {
    const auto found = std::ranges::find(characterSet, character, &Character::code);
    return found == characterSet.end() ? Slot{} : Slot{found->sprite, colour != 0 ? colour : found->colour};
}

void CharacterScreen::print(Point at, std::u32string_view text, Colour colour) {
    for (const char32_t character : text) {
        if (Box{0, 0, screenColumns, screenRows}.holds(at))
            m_slots[at.y][at.x] = slotFor(character, colour);
        ++at.x;
    }
}

void CharacterScreen::printRows(Point at, std::initializer_list<std::u32string_view> rows, Colour colour) {
    for (const std::u32string_view row : rows)
        print({at.x, at.y++}, row, colour);
}

void CharacterScreen::printNumber(Point at, int number, int digits, Colour colour) {
    const std::string text = zeroPadded(number, digits);
    print(at, std::u32string(text.begin(), text.end()), colour);
}

void CharacterScreen::fill(Box cells, char32_t character, Colour colour) {
    const std::u32string row(cells.width, character);
    for (int y = cells.y; y < cells.bottom(); ++y)
        print({cells.x, y}, row, colour);
}

void CharacterScreen::printLarge(Point at, std::u32string_view text, Colour colour) {
    for (const char32_t character : text) {
        const Box cells{at.x, at.y, 3, 3};
        fill(cells, U' ');
        m_overlays.emplace_back(Sprite{slotFor(character, colour).sprite, unitsOf(cells), 0, 1, colour});
        at.x = cells.right();
    }
}

void CharacterScreen::place(Point at, Figure figure) {
    m_overlays.emplace_back(
        Sprite{figureSprites[static_cast<std::size_t>(figure)], unitsOf({at.x, at.y, figureSize, figureSize})});
}

void CharacterScreen::write(Box cells, Phrase text, Colour colour, Align align) {
    fill(cells, U' ');
    const BoxF box = unitsOf(cells);
    const double x = align == Align::Left ? box.x : align == Align::Right ? box.right() : box.centre().x;
    m_overlays.emplace_back(Label{std::move(text), {x, box.centre().y}, 14, colour, align, box.width});
}

void CharacterScreen::show(Picture& picture) const {
    picture.add(Fill{unitsOf({0, 0, screenColumns, screenRows}), ink::paper});
    for (int y = 0; y < screenRows; ++y)
        for (int x = 0; x < screenColumns; ++x)
            if (const Slot& slot = m_slots[y][x]; !slot.sprite.empty())
                picture.add(Sprite{slot.sprite, unitsOf({x, y, 1, 1}), 0, 1, slot.colour});
    picture.shapes.insert(picture.shapes.end(), m_overlays.begin(), m_overlays.end());
}

} // namespace sortie::shoplifter
