#pragma once

#include "game/core/picture.h"

#include <cmath>

namespace sortie {

/// Where shapes fall on a screen's pixels. Every painter goes by it, so all of them round alike.
class PixelGrid {
public:
    /// `corner` is where the picture's (0, 0) falls, and `scale` the pixels for each of its units.
    explicit PixelGrid(Point corner = {}, double scale = 1) : m_corner(corner), m_origin(corner), m_scale(scale) {}

    void moveTo(const Origin& origin) { m_origin = m_corner + Point{lengthOf(origin.at.x), lengthOf(origin.at.y)}; }

    double scale() const { return m_scale; }
    int lengthOf(double units) const { return static_cast<int>(units * m_scale + (units < 0 ? -0.5 : 0.5)); }
    Point at(PointF place) const { return m_origin + Point{lengthOf(place.x), lengthOf(place.y)}; }

    Box boxOf(const BoxF& box) const {
        const Point corner = at({box.x, box.y});
        const Point extent = at({box.right(), box.bottom()}) - corner;
        return {corner.x, corner.y, extent.x, extent.y};
    }
    /// Rounded up, so that sprites laid side by side leave no gap. One that stands on the origin's line stays on it.
    Box boxOf(const Sprite& sprite) const {
        const Box box = boxOf(sprite.box);
        const Point size = largestSizeOf(sprite.box);
        return {box.x, box.y, std::max(size.x, 1), std::max(sprite.box.bottom() == 0 ? box.height : size.y, 1)};
    }
    /// However thin, a fill shows, unless it has no size at all.
    Box boxOf(const Fill& fill) const {
        const Box box = boxOf(fill.box);
        const bool shows = fill.box.width > 0 && fill.box.height > 0;
        return shows ? Box{box.x, box.y, std::max(box.width, 1), std::max(box.height, 1)} : Box{};
    }
    /// Boxes of one size differ by a pixel at most scales; each takes what it needs of an image of this size.
    Point largestSizeOf(const BoxF& box) const {
        return {static_cast<int>(std::ceil(box.width * m_scale)), static_cast<int>(std::ceil(box.height * m_scale))};
    }
    int textSizeOf(const Label& label) const { return std::max(lengthOf(label.size), smallestText); }
    /// For an image of the label that has that size.
    Point cornerOf(const Label& label, Point size) const {
        return at(label.at) - Point{size.x * static_cast<int>(label.align) / 2, size.y / 2};
    }

    static constexpr int smallestText = 5;

private:
    Point m_corner;
    Point m_origin;
    double m_scale;
};

/// How text in a font stands in an image of its own, in pixels.
struct TextLayout {
    /// Shrunk to `maxWidth`, unless that is 0. `widthAt` measures the text at a size.
    template <typename WidthAt>
    TextLayout(int size, int maxWidth, Colour colour, const WidthAt& widthAt) : textSize(size) {
        constexpr int widestImage = 16'000;
        int width = widthAt(textSize);
        for (; maxWidth > 0 && textSize > PixelGrid::smallestText && width > maxWidth; width = widthAt(textSize))
            textSize = textSize * 15 / 16;
        const Colour grey = ((colour >> 16 & 0xff) * 11 + (colour >> 8 & 0xff) * 16 + (colour & 0xff) * 5) / 32;
        shadow = grey > 96 ? std::max(size / 14, 1) : 0;
        imageSize = {std::clamp(width + 2 * shadow, 1, widestImage), textSize * 8 / 5};
    }

    static constexpr Colour shadowColour = 0x82000000;
    int textSize;
    int shadow; ///< How far below the text it falls, and the margin at its sides. Dark text has none.
    Point imageSize;
};

} // namespace sortie
