#include "game/scramble/level/glyph.h"

#include <array>
#include <filesystem>
#include <utility>
#include <vector>

namespace sortie {
namespace {

std::vector<GlyphInfo> makeGlyphTable() {
    // Q W over A S make a diamond, as their slopes do.
    std::vector<GlyphInfo> table{
        {Glyph::Ground, Role::Terrain, Solid::Full, phrase("Glyph", "Ground"), 'G', "", true},
        {Glyph::Rising, Role::Terrain, Solid::LowerRight, phrase("Glyph", "Rising slope"), 'Q', "", true},
        {Glyph::Falling, Role::Terrain, Solid::LowerLeft, phrase("Glyph", "Falling slope"), 'W', "", true},
        {Glyph::HangingRight, Role::Terrain, Solid::UpperRight, phrase("Glyph", "Falling ceiling"), 'A', "", true},
        {Glyph::HangingLeft, Role::Terrain, Solid::UpperLeft, phrase("Glyph", "Rising ceiling"), 'S', "", true},
        {Glyph::Wall, Role::Terrain, Solid::Full, phrase("Glyph", "Wall"), 'D', "", true},
        {Glyph::HalfWall, Role::Terrain, Solid::UpperHalf, phrase("Glyph", "Half wall"), 'H', "", true},
        {Glyph::Pigeon, Role::Terrain, Solid::Full, phrase("Glyph", "Pigeon sign"), 'J', "", true},
        {Glyph::Sky, Role::Sky, Solid::None, phrase("Glyph", "Sky"), 'K', "", true},
        {Glyph::Missile, Role::Target, Solid::None, phrase("Glyph", "Missile"), 'M', "scramble/missile", true},
        {Glyph::Tank, Role::Target, Solid::None, phrase("Glyph", "Fuel tank"), 'N', "scramble/tank", true},
        {Glyph::Mystery, Role::Target, Solid::None, phrase("Glyph", "Mystery"), 'V', "scramble/mystery", false},
        {Glyph::Base, Role::Target, Solid::None, phrase("Glyph", "Base"), 'Z', "scramble/base", true},
        {Glyph::Ufo, Role::Flyer, Solid::None, phrase("Glyph", "UFO"), 'U', "scramble/ufo", false},
        {Glyph::Fireball, Role::Flyer, Solid::None, phrase("Glyph", "Fireball"), 'O', "scramble/fireball", false},
    };
    constexpr std::array<std::string_view, stageCount> flags{"markers/1", "markers/2", "markers/3", "markers/4",
                                                             "markers/5", "markers/6", "markers/7"};
    for (int number = 1; number <= stageCount; ++number)
        table.push_back({markerGlyph(number), Role::Marker, Solid::None, phrase("Glyph", "Marker %1").arg(number),
                         static_cast<char>('0' + number), flags[number - 1], true});
    return table;
}

Glyph swapped(Glyph glyph, std::pair<Glyph, Glyph> one, std::pair<Glyph, Glyph> other) {
    for (const auto& pair : {one, other}) {
        if (glyph == pair.first)
            return pair.second;
        if (glyph == pair.second)
            return pair.first;
    }
    return glyph;
}

} // namespace

std::span<const GlyphInfo> glyphTable() {
    static const std::vector<GlyphInfo> table = makeGlyphTable();
    return table;
}

const GlyphInfo& infoOf(Glyph glyph) {
    static const GlyphInfo unknown{Glyph{U'?'}, Role::Unknown,     Solid::None, phrase("Glyph", "Unknown character"),
                                   0,           "markers/unknown", true};
    // Asked for every cell of a level, hence a hash table with no division and no allocation.
    constexpr std::size_t placeCount = 256;
    static const auto places = [] {
        std::array<const GlyphInfo*, placeCount> all{};
        for (const GlyphInfo& info : glyphTable()) {
            std::size_t place = static_cast<char32_t>(info.glyph);
            while (all[place % placeCount] != nullptr)
                ++place;
            all[place % placeCount] = &info;
        }
        return all;
    }();
    for (std::size_t place = static_cast<char32_t>(glyph); places[place % placeCount] != nullptr; ++place)
        if (places[place % placeCount]->glyph == glyph)
            return *places[place % placeCount];
    return unknown;
}

Glyph flippedHorizontally(Glyph glyph) {
    return swapped(glyph, {Glyph::Rising, Glyph::Falling}, {Glyph::HangingRight, Glyph::HangingLeft});
}

Glyph flippedVertically(Glyph glyph) {
    return swapped(glyph, {Glyph::Rising, Glyph::HangingRight}, {Glyph::Falling, Glyph::HangingLeft});
}

std::string toUtf8(Glyph glyph) {
    // The standard library's one conversion from UTF-32 that is not deprecated.
    const std::u8string text = std::filesystem::path(std::u32string(1, static_cast<char32_t>(glyph))).u8string();
    return {text.begin(), text.end()};
}

} // namespace sortie
