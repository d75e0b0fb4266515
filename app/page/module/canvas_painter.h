#pragma once

#include "game/flow/pixel_grid.h"

#include <map>

namespace sortie::web {

/// Has the script paint shapes. All but fills and discs are images, made once at the size that they are shown.
class CanvasPainter {
public:
    void paint(const std::vector<Shape>& shapes, PixelGrid grid, const Box& clip);
    /// Lets go of the images that have been out of use longest, if there are too many.
    void endFrame();

private:
    struct Image {
        int number = 0;
        Point size;
        int lastFrame = 0;
    };
    /// A sprite's name, a label's text or nothing, and then what else decides the image.
    using Key = std::tuple<std::string, std::uint64_t, int, int, std::uint64_t>;

    void draw(const Sprite& sprite);
    void draw(const Fill& fill) const;
    void draw(const Disc& disc) const;
    void draw(const Label& label);
    void draw(const Raster& raster);
    void draw(const Origin& origin) { m_grid.moveTo(origin); }

    template <typename Make>
    const Image& imageFor(Key key, const Make& make);
    static Image imageOfLabel(const std::string& text, int size, int maxWidth, Colour colour, bool lettered);

    PixelGrid m_grid;
    std::map<Key, Image> m_images;
    std::int64_t m_bytes = 0;
    int m_frame = 0;
};

} // namespace sortie::web
