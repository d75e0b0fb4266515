#pragma once

#include "game/core/geometry.h"
#include "game/core/phrase.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace sortie {

inline constexpr int stageCount = 7;

/// A cell is the character that stands for it in a terrain file. Any other value is an unknown character:
/// it plays as sky and is kept.
enum class Glyph : char32_t {
    Sky = U'\u3000',
    Ground = U'■',
    Rising = U'▲',
    Falling = U'△',
    HangingRight = U'▼',
    HangingLeft = U'▽',
    Wall = U'●',
    HalfWall = U'○',
    Pigeon = U'鳩',
    Missile = U'Ｍ',
    Tank = U'Ｆ',
    Base = U'Ｂ',
    Mystery = U'謎',
    Ufo = U'Ｕ',
    Fireball = U'火',
    Turret = U'砲',
    Mine = U'雷',
    Gate = U'門',
    Squadron = U'隊',
    Chaser = U'追',
    Shield = U'盾',
    RapidFire = U'連',
    Checkpoint = U'旗',
    Flagship = U'艦',
    Marker1 = U'１',
};

/// The solid part of a cell.
enum class Solid : std::uint8_t { None, Full, UpperHalf, LowerRight, LowerLeft, UpperRight, UpperLeft };

enum class Role : std::uint8_t { Sky, Terrain, Target, Flyer, Pickup, Marker, Unknown };

/// What a thing rests on or hangs from.
enum class Footing : std::uint8_t { Air, Ground, Ceiling, GroundOrCeiling };

/// The first game in which a glyph does something. To earlier ones it is sky.
enum class Edition : std::uint8_t { Tutorial, Classic, Wide };

struct GlyphInfo {
    Glyph glyph;
    Role role;
    Solid solid;
    Phrase name;
    char key;                ///< Picks it in the editor, with Shift if it is of the wide edition. 0 for none.
    std::string_view sprite; ///< Empty for sky and terrain.
    Box picture;             ///< Where the sprite goes, from the cell's corner.
    Edition edition = Edition::Tutorial;
    Footing footing = Footing::Air;
};

/// Every known glyph, in the order of the editor's palette.
std::span<const GlyphInfo> glyphTable();
/// Unknown characters share one entry, with Role::Unknown.
const GlyphInfo& infoOf(Glyph glyph);

inline Role roleOf(Glyph glyph) {
    return glyph == Glyph::Sky ? Role::Sky : glyph == Glyph::Ground ? Role::Terrain : infoOf(glyph).role;
}
inline Solid solidOf(Glyph glyph) {
    return glyph == Glyph::Sky ? Solid::None : glyph == Glyph::Ground ? Solid::Full : infoOf(glyph).solid;
}

constexpr Glyph markerGlyph(int number) {
    return static_cast<Glyph>(static_cast<char32_t>(Glyph::Marker1) + number - 1);
}
/// 1 to 7, or 0 if the glyph is no marker.
constexpr int markerNumber(Glyph glyph) {
    const char32_t index = static_cast<char32_t>(glyph) - static_cast<char32_t>(Glyph::Marker1);
    return index < stageCount ? static_cast<int>(index) + 1 : 0;
}

Glyph flippedHorizontally(Glyph glyph);
Glyph flippedVertically(Glyph glyph);

} // namespace sortie
