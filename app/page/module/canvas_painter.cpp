#include "app/page/module/canvas_painter.h"

#include "app/page/module/browser.h"
#include "app/page/module/words.h"
#include "game/core/lettering.h"

#include <algorithm>

namespace sortie::web {
namespace {

/// A small image costs the browser more than its pixels.
std::int64_t bytesOf(Point size) {
    return std::int64_t{4} * size.x * size.y + 16'000;
}

std::string pathOf(const Lettering& line, const Lettering::Layout& layout) {
    std::string path;
    for (const std::vector<PointF>& stroke : line.strokes) {
        for (const PointF& corner : stroke) {
            const PointF at = (layout.corner + corner * layout.capitalHeight) * 100;
            path += (&corner == stroke.data() ? 'M' : 'L') + std::to_string(std::lround(at.x)) + "e-2 " +
                    std::to_string(std::lround(at.y)) + "e-2";
        }
    }
    return path;
}

/// From premultiplied 0xAARRGGBB.
Colour asCanvasPixel(Colour colour, bool opaque) {
    const Colour alpha = opaque ? 255 : colour >> 24;
    const auto part = [&](int shift) {
        const Colour value = colour >> shift & 255;
        return alpha == 255 || alpha == 0 ? value : std::min((value * 255 + alpha / 2) / alpha, 255U);
    };
    return alpha << 24 | part(0) << 16 | part(8) << 8 | part(16);
}

} // namespace

void CanvasPainter::paint(const std::vector<Shape>& shapes, PixelGrid grid, const Box& clip) {
    m_grid = grid;
    if (!shapes.empty())
        browser::clipTo(clip.x, clip.y, clip.width, clip.height);
    for (const Shape& shape : shapes)
        std::visit([this](const auto& each) { draw(each); }, shape);
}

void CanvasPainter::endFrame() {
    constexpr std::int64_t bytesKept = 128 << 20;
    ++m_frame;
    for (int age = 4096; age > 1 && m_bytes > bytesKept; age /= 2) {
        std::erase_if(m_images, [&](const auto& each) {
            const Image& image = each.second;
            if (m_frame - image.lastFrame < age)
                return false;
            browser::forgetImage(image.number);
            m_bytes -= bytesOf(image.size);
            return true;
        });
    }
}

template <typename Make>
const CanvasPainter::Image& CanvasPainter::imageFor(Key key, const Make& make) {
    const auto [kept, isNew] = m_images.try_emplace(std::move(key));
    Image& image = kept->second;
    if (isNew) {
        image = make();
        m_bytes += bytesOf(image.size);
    }
    image.lastFrame = m_frame;
    return image;
}

void CanvasPainter::draw(const Sprite& sprite) {
    const Box box = m_grid.boxOf(sprite);
    const Image& image = imageFor({std::string(sprite.name), 0, box.width, box.height, sprite.tint}, [&] {
        return Image{browser::imageOfSprite(sprite.name, box.width, box.height, sprite.tint), {box.width, box.height}};
    });
    // One of no opacity is only announced, so that its image is ready.
    for (int copy = 0; sprite.opacity > 0 && copy < sprite.copies; ++copy)
        browser::drawImage(image.number, box.x + copy * box.width, box.y, box.width, box.height,
                           std::min(sprite.opacity, 1.0), std::round(sprite.degrees));
}

void CanvasPainter::draw(const Fill& fill) const {
    const Box box = m_grid.boxOf(fill);
    browser::fillBox(box.x, box.y, box.width, box.height, fill.colour,
                     fill.bottomColour == 0 ? fill.colour : fill.bottomColour, fill.cornerRadius * m_grid.scale());
}

void CanvasPainter::draw(const Disc& disc) const {
    const Point centre = m_grid.at(disc.centre);
    browser::fillDisc(centre.x, centre.y, std::abs(disc.radius) * m_grid.scale(), disc.colour,
                      disc.ringWidth * m_grid.scale());
}

CanvasPainter::Image CanvasPainter::imageOfLabel(const std::string& text, int size, int maxWidth, Colour colour,
                                                 bool lettered) {
    if (const std::optional<Lettering> line = lettered ? letter(text) : std::nullopt) {
        const Lettering::Layout layout = line->fitted(size, maxWidth);
        return {browser::imageOfStrokes(pathOf(*line, layout), Lettering::pen * layout.capitalHeight,
                                        layout.imageSize.x, layout.imageSize.y, colour, Lettering::shadowColour,
                                        Lettering::shadowDrop * layout.capitalHeight),
                layout.imageSize};
    }
    const TextLayout layout(size, maxWidth, colour, [&](int tried) { return browser::widthOfText(text, tried); });
    return {browser::imageOfText(text, layout.textSize, layout.imageSize.x, layout.imageSize.y, colour,
                                 TextLayout::shadowColour, layout.shadow),
            layout.imageSize};
}

void CanvasPainter::draw(const Label& label) {
    const std::string text = wordsOf(label.text);
    if (text.empty())
        return;
    const int size = m_grid.textSizeOf(label);
    const int maxWidth = m_grid.lengthOf(label.maxWidth);
    const Colour colour = label.colour | 0xff000000;
    const Image& image = imageFor({text, label.lettered ? 2 : 1, size, maxWidth, colour},
                                  [&] { return imageOfLabel(text, size, maxWidth, colour, label.lettered); });
    const Point corner = m_grid.cornerOf(label, image.size);
    browser::drawImage(image.number, corner.x, corner.y, image.size.x, image.size.y, (label.colour >> 24) / 255.0, 0);
}

void CanvasPainter::draw(const Raster& raster) {
    const Box box = m_grid.boxOf(raster.box);
    if (box.width <= 0 || box.height <= 0)
        return;
    const Point size = m_grid.largestSizeOf(raster.box);
    const Image& image =
        imageFor({"", reinterpret_cast<std::uintptr_t>(raster.render), size.x, size.y, raster.key}, [&] {
            std::vector<Colour> pixels(static_cast<std::size_t>(size.x) * size.y);
            raster.render(raster.key, {pixels.data(), size.x, size.y});
            for (Colour& pixel : pixels)
                pixel = asCanvasPixel(pixel, raster.opaque);
            return Image{browser::imageOfPixels(pixels.data(), size.x, size.y), size};
        });
    browser::drawImage(image.number, box.x, box.y, box.width, box.height, 1, 0);
}

} // namespace sortie::web
