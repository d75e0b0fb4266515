#include "game/desktop/painter/sprite_cache.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>

#include <algorithm>
#include <vector>

namespace sortie {
namespace {

constexpr qsizetype spriteBytesKept = qsizetype{64} << 20;

/// A turned sprite comes in a larger image with the same centre.
QImage renderSprite(QSvgRenderer& drawing, const SpriteCache::Pose& pose) {
    const QSize size = pose.size;
    const QRectF box(QPointF(-size.width() / 2.0, -size.height() / 2.0), size);
    const QSizeF turned = QTransform().rotate(pose.degrees).mapRect(box).size();
    // Equal margins keep the centre on the same pixel at every angle.
    const QSize margin(qCeil((turned.width() - size.width()) / 2), qCeil((turned.height() - size.height()) / 2));
    QImage image(size + margin * 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);

    QPainter painter(&image);
    painter.translate(image.width() / 2.0, image.height() / 2.0);
    painter.rotate(pose.degrees);
    drawing.render(&painter, box);
    if (pose.tint != 0) {
        painter.resetTransform();
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), QColor::fromRgba(pose.tint));
    }
    return image;
}

/// Rectangles round all that is not transparent. Much of a ridge or a gun's barrel is, and need not be blended.
std::vector<QRect> inkedAreasOf(const QImage& image) {
    constexpr int grain = 64;
    std::vector<QRect> areas;
    for (int top = 0; top < image.height(); top += grain) {
        const std::size_t first = areas.size();
        for (int left = 0; left < image.width(); left += grain) {
            QRect inked;
            for (int y = top; y < std::min(top + grain, image.height()); ++y) {
                const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
                int from = left;
                int to = std::min(left + grain, image.width());
                while (from < to && line[from] == 0)
                    ++from;
                while (from < to && line[to - 1] == 0)
                    --to;
                if (from < to)
                    inked |= QRect(from, y, to - from, 1);
            }
            if (inked.isEmpty())
                continue;
            if (areas.size() > first && inked.left() - areas.back().right() < grain)
                areas.back() |= inked;
            else
                areas.push_back(inked);
        }
    }
    return areas;
}

QList<SpriteCache::Cutout> cutoutsOf(QSvgRenderer& drawing, const SpriteCache::Pose& pose) {
    const QImage image = renderSprite(drawing, pose);
    const QSize margin = (image.size() - pose.size) / 2;
    QList<SpriteCache::Cutout> cutouts;
    for (const QRect& area : inkedAreasOf(image))
        cutouts.append({area.topLeft() - QPoint(margin.width(), margin.height()), image.copy(area)});
    return cutouts;
}

} // namespace

QString spritePath(std::string_view name) {
    return ":/sprites/" + QString::fromUtf8(name) + ".svg";
}

QImage spriteImage(std::string_view name, QSize size) {
    QSvgRenderer drawing(spritePath(name));
    return renderSprite(drawing, {size.expandedTo({1, 1})});
}

SpriteCache::SpriteCache() : m_kept(spriteBytesKept) {}
SpriteCache::~SpriteCache() = default;

QList<SpriteCache::Cutout> SpriteCache::get(std::string_view name, const Pose& pose) {
    const Key key = keyOf(name, pose);
    if (const QList<Cutout>* kept = m_kept.object(key))
        return *kept;
    return keep(key, m_coming.valid() && key == m_comingKey ? m_coming.get() : cutoutsOf(*key.drawing, key.pose));
}

void SpriteCache::prepare(std::string_view name, const Pose& pose) {
    if (m_coming.valid() && m_coming.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        keep(m_comingKey, m_coming.get());
    const Key key = keyOf(name, pose);
    if (m_kept.object(key) != nullptr || m_coming.valid())
        return;
    m_comingKey = key;
    m_coming = std::async(std::launch::async, [path = spritePath(name), key] {
        // A renderer cannot be shared between threads.
        QSvgRenderer drawing(path);
        return cutoutsOf(drawing, key.pose);
    });
}

SpriteCache::Key SpriteCache::keyOf(std::string_view name, Pose pose) {
    auto drawing = m_drawings.find(name);
    if (drawing == m_drawings.end())
        drawing = m_drawings.emplace(name, std::make_unique<QSvgRenderer>(spritePath(name))).first;
    pose.degrees = (pose.degrees % 360 + 360) % 360;
    return {drawing->second.get(), pose};
}

QList<SpriteCache::Cutout> SpriteCache::keep(const Key& key, QList<Cutout> cutouts) {
    qsizetype bytes = sizeof(Key);
    for (const Cutout& cutout : std::as_const(cutouts))
        bytes += cutout.image.sizeInBytes();
    m_kept.insert(key, new QList<Cutout>(cutouts), bytes);
    return cutouts;
}

} // namespace sortie
