#include "game/desktop/painter/picture_painter.h"

#include "game/desktop/text/translation.h"

#include <QPainter>
#include <QtMath>

#include <cmath>
#include <utility>

namespace sortie {
namespace {

constexpr qsizetype labelBytesKept = qsizetype{2} << 20;
constexpr qsizetype discBytesKept = qsizetype{4} << 20;
constexpr qsizetype rasterBytesKept = qsizetype{48} << 20;

QPoint pointOfPixel(Point point) {
    return {point.x, point.y};
}

template <typename Key>
QImage keptOrRendered(QCache<Key, QImage>& cache, const Key& key, const auto& render) {
    constexpr qsizetype bytesBesidePixels = 256;
    if (const QImage* kept = cache.object(key))
        return *kept;
    QImage image = render();
    cache.insert(key, new QImage(image), image.sizeInBytes() + bytesBesidePixels);
    return image;
}

void addImage(Collage& collage, QImage image, QPoint at, double opacity) {
    const QRect area(at, image.size());
    collage.add({area, Print{std::move(image), at, std::min(opacity, 1.0)}});
}

} // namespace

void useDevicePixels(QPainter& painter) {
    painter.setWorldTransform(QTransform());
    const QTransform device = painter.deviceTransform();
    painter.setWorldTransform(QTransform::fromTranslate(qRound(device.dx()), qRound(device.dy())) * device.inverted());
}

PicturePainter::PicturePainter() : m_rasters(rasterBytesKept), m_labels(labelBytesKept), m_discs(discBytesKept) {}

void PicturePainter::paint(QPainter& painter, const Picture& picture, QPoint origin, double scale) {
    Collage collage;
    addTo(collage, picture.shapes, PixelGrid({origin.x(), origin.y()}, scale));
    collage.paint(painter);
}

void PicturePainter::addTo(Collage& collage, const std::vector<Shape>& shapes, PixelGrid grid) {
    m_grid = grid;
    for (const Shape& shape : shapes)
        std::visit([&](const auto& each) { add(collage, each); }, shape);
}

void PicturePainter::add(Collage& collage, const Sprite& sprite) {
    const QRect box = rectOf(m_grid.boxOf(sprite));
    const SpriteCache::Pose pose{box.size(), qRound(sprite.degrees), sprite.tint};
    if (sprite.opacity <= 0)
        return m_sprites.prepare(sprite.name, pose);
    const QList<SpriteCache::Cutout> cutouts = m_sprites.get(sprite.name, pose);
    for (int copy = 0; copy < sprite.copies; ++copy)
        for (const SpriteCache::Cutout& cutout : cutouts)
            addImage(collage, cutout.image, box.topLeft() + cutout.at + QPoint(copy * box.width(), 0), sprite.opacity);
}

void PicturePainter::add(Collage& collage, const Fill& fill) const {
    const QRect area = rectOf(m_grid.boxOf(fill));
    const Shade shade{fill.colour, fill.bottomColour == 0 ? fill.colour : fill.bottomColour, area.top(), area.height()};
    const int room = std::min(area.width(), area.height()) / 2;
    const double radius = std::min(fill.cornerRadius * m_grid.scale(), 1.0 * room);
    const int side = qCeil(radius);
    collage.add({area.adjusted(0, side, 0, -side), shade});
    if (side == 0)
        return;
    for (const bool low : {false, true}) {
        const int y = low ? area.bottom() + 1 - side : area.top();
        const double middle = low ? y + side - radius : y + radius;
        const int right = area.right() + 1;
        collage.add({{area.left(), y, side, side}, Round{shade, {area.left() + radius, middle}, radius}});
        collage.add({{area.left() + side, y, area.width() - 2 * side, side}, shade});
        collage.add({{right - side, y, side, side}, Round{shade, {right - radius, middle}, radius}});
    }
}

void PicturePainter::add(Collage& collage, const Disc& disc) {
    const QPoint centre = pointOfPixel(m_grid.at(disc.centre));
    Round round{.shade = {disc.colour, disc.colour},
                .outer = (disc.radius + disc.ringWidth / 2) * m_grid.scale(),
                .inner = disc.ringWidth > 0 ? (disc.radius - disc.ringWidth / 2) * m_grid.scale() : -1};
    if (round.outer <= 0)
        return;
    // Small ones come by the hundred, as when a wall of turrets winds up.
    constexpr int largestKept = 128;
    if (const int reach = qCeil(round.outer); reach <= largestKept) {
        const QRect area(-reach, -reach, 2 * reach, 2 * reach);
        const auto render = [&] { return round.imageOf(area); };
        return addImage(collage, keptOrRendered(m_discs, {disc.colour, {round.outer, round.inner}}, render),
                        centre + area.topLeft(), 1);
    }
    round.centre = centre;
    // In slices that leave out the hole, since a shock wave is mostly that.
    constexpr int slice = 64;
    for (int off = 0; off < round.outer; off += slice) {
        const int height = std::min(slice, qCeil(round.outer) - off);
        const int reach = qCeil(halfChordOf(round.outer, off));
        const int hole = qFloor(halfChordOf(round.inner, off + height));
        for (const int y : {centre.y() - off - height, centre.y() + off})
            for (const int x : {centre.x() - reach, centre.x() + hole})
                collage.add({{x, y, reach - hole, height}, round});
    }
}

void PicturePainter::add(Collage& collage, const Label& label) {
    const LabelImage wanted{toText(label.text), m_grid.textSizeOf(label), m_grid.lengthOf(label.maxWidth),
                            label.colour | 0xff000000, label.lettered};
    const QImage image = keptOrRendered(m_labels, wanted, [&] { return wanted.render(); });
    addImage(collage, image, pointOfPixel(m_grid.cornerOf(label, {image.width(), image.height()})),
             qAlpha(label.colour) / 255.0);
}

void PicturePainter::add(Collage& collage, const Raster& raster) {
    const QRect area = rectOf(m_grid.boxOf(raster.box));
    if (area.isEmpty())
        return;
    if (std::exchange(m_rasterScale, m_grid.scale()) != m_grid.scale())
        m_rasters.clear();
    QImage image = keptOrRendered(m_rasters, {reinterpret_cast<quintptr>(raster.render), raster.key}, [&] {
        const Point size = m_grid.largestSizeOf(raster.box);
        QImage made(size.x, size.y, raster.opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        raster.render(raster.key, {reinterpret_cast<Colour*>(made.bits()), size.x, size.y});
        return made;
    });
    const QRect covered = overlapOf(area, {area.topLeft(), image.size()});
    collage.add({covered, Print{std::move(image), area.topLeft()}});
}

QImage renderPicture(const Picture& picture, const GameInfo& game, double scale) {
    QImage image(qRound(game.width * scale), qRound(game.height * scale), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    PicturePainter().paint(painter, picture, {}, scale);
    return image;
}

} // namespace sortie
