#pragma once

#include "game/core/geometry.h"
#include "game/core/phrase.h"

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

namespace sortie {

using Colour = std::uint32_t; ///< 0xAARRGGBB

constexpr Colour withOpacity(Colour colour, double opacity) {
    return (colour & 0xffffffU) | static_cast<Colour>(opacity * 255) << 24;
}

/// `share` runs from 0, all `from`, to 1, all `to`.
constexpr Colour mixed(Colour from, Colour to, double share) {
    const auto weight = static_cast<Colour>(std::clamp(share, 0.0, 1.0) * 256);
    const auto pair = [&](int shift) {
        return (((from >> shift) & 0xff00ffU) * (256 - weight) + ((to >> shift) & 0xff00ffU) * weight) >> 8 & 0xff00ffU;
    };
    return pair(0) | pair(8) << 8;
}

/// resources/sprites/<name>.svg, stretched over `box`. Each size and whole degree is rendered once and kept.
struct Sprite {
    std::string_view name; ///< Such as "scramble/ship"; must outlive the picture.
    BoxF box;
    double degrees = 0; ///< Clockwise about the centre.
    double opacity = 1;
    Colour tint = 0; ///< Unless 0, replaces every colour of the sprite.
    int copies = 1;  ///< Side by side, with neither gap nor overlap.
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
    double maxWidth = 0;   ///< Unless 0, longer text shrinks to fit.
    bool lettered = false; ///< In Sortie's own lettering, if that has all its characters.
};

/// For headings and instruments.
inline Label lettered(Label label) {
    label.lettered = true;
    return label;
}

/// Premultiplied colours, row by row.
struct Pixels {
    Colour* data = nullptr;
    int width = 0;
    int height = 0;
};

/// An image that the game computes, once for each key, at the size that it is shown. Neighbours share their edges.
struct Raster {
    void (*render)(std::uint64_t key, Pixels pixels) = nullptr;
    std::uint64_t key = 0; ///< Decides the whole image, and the size of `box`.
    BoxF box;
    bool opaque = false;
};

/// Where (0, 0) is for the shapes that follow. They move as one, by whole device pixels, so scrolling does not shimmer.
struct Origin {
    PointF at;
};

using Shape = std::variant<Sprite, Fill, Disc, Label, Raster, Origin>;

/// What a game looks like at one tick, back to front, in the game's own units.
struct Picture {
    bool reducedEffects = false; ///< The player asked for no flicker, shake or showers of particles.
    int bestScore = 0;           ///< The score to beat, for games that show it.
    double margin = 0;           ///< How much room there is on each side.
    bool lastLap = false;        ///< The host will end the game at its clear, so no other lap is to be announced.
    std::vector<Shape> shapes;
    std::vector<Shape> surroundings; ///< What a game shows in that room, if it likes.

    void add(Shape shape) { shapes.push_back(std::move(shape)); }
};

} // namespace sortie
