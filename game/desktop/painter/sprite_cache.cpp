#include "game/desktop/painter/sprite_cache.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>

namespace sortie {
namespace {

constexpr qsizetype spriteBytesKept = qsizetype{64} << 20;

QImage renderSprite(QSvgRenderer& drawing, QSize size, int degrees, QRgb tint) {
    const QRectF box(QPointF(-size.width() / 2.0, -size.height() / 2.0), size);
    const QSizeF turned = QTransform().rotate(degrees).mapRect(box).size();
    // Equal margins keep the centre on the same pixel at every angle.
    const QSize margin(qCeil((turned.width() - size.width()) / 2), qCeil((turned.height() - size.height()) / 2));
    QImage image(size + margin * 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);

    QPainter painter(&image);
    painter.translate(image.width() / 2.0, image.height() / 2.0);
    painter.rotate(degrees);
    drawing.render(&painter, box);
    if (tint != 0) {
        painter.resetTransform();
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), QColor::fromRgba(tint));
    }
    return image;
}

} // namespace

QString spritePath(std::string_view name) {
    return ":/sprites/" + QString::fromUtf8(name) + ".svg";
}

SpriteCache::SpriteCache() : m_images(spriteBytesKept) {}
SpriteCache::~SpriteCache() = default;

QImage SpriteCache::get(std::string_view name, QSize size, int degrees, QRgb tint) {
    auto drawing = m_drawings.find(name);
    if (drawing == m_drawings.end())
        drawing = m_drawings.emplace(name, std::make_unique<QSvgRenderer>(spritePath(name))).first;

    const Key key{drawing->second.get(), size.expandedTo({1, 1}), (degrees % 360 + 360) % 360, tint};
    if (const QImage* kept = m_images.object(key))
        return *kept;
    QImage image = renderSprite(*drawing->second, key.size, key.degrees, tint);
    m_images.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace sortie
