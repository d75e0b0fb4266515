#pragma once

#include "game/scramble/level/metrics.h"

#include <span>

namespace sortie::scramble {

struct Actor;
struct World;

/// Runs once as an actor enters, at age 0, and then in every tick. It ends the actor by marking it as gone.
using Behaviour = void(Actor&, World&);

/// What destroying or collecting an actor gives besides its points.
enum class Prize : std::uint8_t { None, Fuel, Gamble, Base, Blast, Formation, Shield, RapidFire };

inline constexpr int luckiestGamble = 3; ///< Times the points.

struct Points {
    int standing;
    int moving = standing;
};

/// One kind of enemy or target: all that the rules, the autopilot, the title, the palette and the tileset know of it.
struct Kind {
    Glyph glyph;
    Phrase name;
    char key;
    Edition edition;
    Role role;
    Footing footing;
    std::string_view sprite;
    Box picture; ///< From its cell's corner, like the box.
    Box box;
    int hits; ///< That destroy it. With 0, shots pass through.
    Points points;
    Prize prize;
    Behaviour& behave; ///< A reference, and last, so that a row which lacks anything does not compile.
};

/// Those that a level can hold, in the order of the editor's palette.
std::span<const Kind> placedKinds();
/// The glyph must be one of them.
const Kind& kindOf(Glyph glyph);

/// Those that only other actors bring into the field.
enum class Offspring : std::uint8_t { Bullet, FuelCell, Pod, Vent, Core, Tower };
const Kind& kindOf(Offspring offspring);

/// Where the thing in a cell stands, in world pixels.
inline Box objectBox(Glyph glyph, Cell cell) {
    return kindOf(glyph).box.moved(cornerOf(cell));
}

} // namespace sortie::scramble
