#pragma once

#include "game/core/geometry.h"
#include "game/core/phrase.h"

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

namespace sortie {

class Level;
class Stages;

using Colour = std::uint32_t; ///< 0xAARRGGBB

constexpr Colour withOpacity(Colour colour, double opacity) {
    return (colour & 0xffffffU) | static_cast<Colour>(opacity * 255) << 24;
}

/// resources/sprites/<name>.svg, stretched over `box`. Each size and whole degree is rendered once and kept.
struct Sprite {
    std::string_view name; ///< Such as "scramble/ship"; must outlive the picture.
    BoxF box;
    double degrees = 0; ///< Clockwise about the centre.
    double opacity = 1;
    Colour tint = 0; ///< Unless 0, replaces every colour of the sprite.
};

struct Fill {
    BoxF box;
    Colour colour = 0;
    Colour bottomColour = 0; ///< Unless 0, the fill fades to this downward.
    double cornerRadius = 0;
};

struct Disc {
    PointF centre;
    double radius = 0;
    Colour colour = 0;
    double ringWidth = 0; ///< Unless 0, only a ring of this width is drawn.
};

enum class Align { Left, Centre, Right };

/// One line of bold text. `at.y` is the middle of the line.
struct Label {
    Phrase text;
    PointF at;
    double size = 14;
    Colour colour = 0xffffffff;
    Align align = Align::Centre;
    double maxWidth = 0; ///< Unless 0, longer text shrinks to fit.
};

/// The sky, far scenery and solid cells of a level, as seen from `cameraX`.
struct Landscape {
    const Level* level = nullptr;
    const Stages* stages = nullptr;
    int cameraX = 0;
    BoxF box;
};

using Shape = std::variant<Sprite, Fill, Disc, Label, Landscape>;

/// What a game looks like at one tick, back to front, in the game's own units.
struct Picture {
    bool reducedEffects = false; ///< The player asked for no flicker, shake or showers of particles.
    int bestScore = 0;           ///< The score to beat, for games that show it.
    std::vector<Shape> shapes;

    void add(Shape shape) { shapes.push_back(std::move(shape)); }
};

} // namespace sortie
