#include "game/scramble/level/glyph.h"

#include "game/scramble/rules/kinds.h"

#include <array>
#include <utility>
#include <vector>

namespace sortie {
namespace {

constexpr Box wholeCell{0, 0, cellWidth, cellHeight};

std::vector<GlyphInfo> makeGlyphTable() {
    // Q W over A S make a diamond, as their slopes do.
    std::vector<GlyphInfo> table{
        {Glyph::Ground, Role::Terrain, Solid::Full, phrase("Glyph", "Ground"), 'G'},
        {Glyph::Rising, Role::Terrain, Solid::LowerRight, phrase("Glyph", "Rising slope"), 'Q'},
        {Glyph::Falling, Role::Terrain, Solid::LowerLeft, phrase("Glyph", "Falling slope"), 'W'},
        {Glyph::HangingRight, Role::Terrain, Solid::UpperRight, phrase("Glyph", "Falling ceiling"), 'A'},
        {Glyph::HangingLeft, Role::Terrain, Solid::UpperLeft, phrase("Glyph", "Rising ceiling"), 'S'},
        {Glyph::Wall, Role::Terrain, Solid::Full, phrase("Glyph", "Wall"), 'D'},
        {Glyph::HalfWall, Role::Terrain, Solid::UpperHalf, phrase("Glyph", "Half wall"), 'H'},
        {Glyph::Pigeon, Role::Terrain, Solid::Full, phrase("Glyph", "Pigeon sign"), 'J'},
        {Glyph::Sky, Role::Sky, Solid::None, phrase("Glyph", "Sky"), 'K'},
    };
    for (const scramble::Kind& kind : scramble::placedKinds())
        table.push_back({kind.glyph, kind.role, Solid::None, kind.name, kind.key, kind.sprite, kind.picture,
                         kind.edition, kind.footing});
    constexpr std::array<std::string_view, stageCount> flags{"markers/1", "markers/2", "markers/3", "markers/4",
                                                             "markers/5", "markers/6", "markers/7"};
    for (int number = 1; number <= stageCount; ++number)
        table.push_back({markerGlyph(number), Role::Marker, Solid::None, phrase("Glyph", "Marker %1").arg(number),
                         static_cast<char>('0' + number), flags[number - 1], wholeCell});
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
                                   0,           "markers/unknown", wholeCell};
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

} // namespace sortie
