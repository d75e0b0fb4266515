#include "game/desktop/painter/picture_painter.h"

#include "game/core/lettering.h"
#include "game/desktop/text/translation.h"

#include <QFontMetrics>
#include <QLinearGradient>
#include <QPainter>
#include <QtMath>

#include <utility>

namespace sortie {
namespace {

constexpr qsizetype labelBytesKept = qsizetype{2} << 20;
constexpr qsizetype rasterBytesKept = qsizetype{48} << 20;

QImage renderLettering(const Lettering& line, int pixelSize, int maxWidth, QRgb colour) {
    const double width = line.width + 2 * Lettering::pen;
    const double height = std::min(0.64 * pixelSize, maxWidth > 0 ? maxWidth / width : pixelSize);
    QImage image(qCeil(width * height) + 2, qCeil(1.6 * height) + 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(Lettering::pen * height, (image.height() - height) / 2);
    painter.scale(height, height);
    for (const auto& [ink, drop] : {std::pair{QColor(4, 5, 16), 0.1}, {QColor(colour), 0.0}}) {
        painter.setPen(QPen(ink, Lettering::pen, Qt::SolidLine, Qt::SquareCap, Qt::BevelJoin));
        for (const std::vector<PointF>& stroke : line.strokes) {
            QPolygonF corners;
            for (const PointF corner : stroke)
                corners << QPointF(corner.x, corner.y + drop);
            painter.drawPolyline(corners);
        }
    }
    return image;
}

QImage renderLabel(const QString& text, int pixelSize, int maxWidth, QRgb colour) {
    QFont font;
    font.setBold(true);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setPixelSize(pixelSize);
    while (maxWidth > 0 && font.pixelSize() > 5 && QFontMetrics(font).horizontalAdvance(text) > maxWidth)
        font.setPixelSize(font.pixelSize() * 15 / 16);

    const QFontMetrics metrics(font);
    const int shadow = std::max(pixelSize / 14, 1);
    QImage image(metrics.horizontalAdvance(text) + 2 * shadow, font.pixelSize() * 8 / 5,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    const int baseline = (image.height() + metrics.capHeight()) / 2;
    if (qGray(colour) > 96) {
        painter.setPen(QColor(0, 0, 0, 130));
        painter.drawText(shadow, baseline + shadow, text);
    }
    painter.setPen(QColor(colour));
    painter.drawText(shadow, baseline, text);
    return image;
}

} // namespace

void useDevicePixels(QPainter& painter) {
    painter.setWorldTransform(QTransform());
    const QTransform device = painter.deviceTransform();
    painter.setWorldTransform(QTransform::fromTranslate(qRound(device.dx()), qRound(device.dy())) * device.inverted());
}

PicturePainter::PicturePainter() : m_labels(labelBytesKept) {}

void PicturePainter::paint(QPainter& painter, const std::vector<Shape>& shapes, QPoint origin, double scale) {
    m_origin = m_corner = origin;
    m_scale = scale;
    for (const Shape& shape : shapes)
        std::visit([&](const auto& each) { draw(painter, each); }, shape);
}

QPoint PicturePainter::pixelAt(double x, double y) const {
    return m_origin + QPoint(qRound(x * m_scale), qRound(y * m_scale));
}

QRect PicturePainter::pixelsOf(const BoxF& box) const {
    const QPoint corner = pixelAt(box.x, box.y);
    const QPoint extent = pixelAt(box.right(), box.bottom()) - corner;
    return {corner, QSize(extent.x(), extent.y())};
}

void PicturePainter::draw(QPainter& painter, const Sprite& sprite) {
    // Rounded up, so that sprites laid side by side leave no gap. One that stands on the origin's line stays on it.
    const int height = sprite.box.bottom() == 0 ? pixelsOf(sprite.box).height() : qCeil(sprite.box.height * m_scale);
    const QSize size(qCeil(sprite.box.width * m_scale), height);
    const QImage image = m_sprites.get(sprite.name, size, qRound(sprite.degrees), sprite.tint);
    const QSize margin = (image.size() - size) / 2;
    const QPoint corner = pixelAt(sprite.box.x, sprite.box.y) - QPoint(margin.width(), margin.height());
    painter.setOpacity(std::min(sprite.opacity, 1.0));
    for (int copy = 0; copy < sprite.copies; ++copy)
        painter.drawImage(corner + QPoint(copy * size.width(), 0), image);
    painter.setOpacity(1);
}

void PicturePainter::draw(QPainter& painter, const Fill& fill) const {
    if (fill.box.width <= 0 || fill.box.height <= 0)
        return;
    QRect area = pixelsOf(fill.box);
    area.setSize(area.size().expandedTo({1, 1}));
    if (fill.bottomColour == 0 && fill.cornerRadius == 0) {
        painter.fillRect(area, QColor::fromRgba(fill.colour));
        return;
    }
    const Colour bottom = fill.bottomColour == 0 ? fill.colour : fill.bottomColour;
    if (fill.cornerRadius == 0) {
        // Qt hands a gradient to its thread pool and waits, which is slow on a busy machine.
        for (int y = 0; y < area.height(); ++y)
            painter.fillRect(area.left(), area.top() + y, area.width(), 1,
                             QColor::fromRgba(mixed(fill.colour, bottom, (y + 0.5) / area.height())));
        return;
    }
    QLinearGradient gradient(0, area.top(), 0, area.bottom() + 1);
    gradient.setStops({{0, QColor::fromRgba(fill.colour)}, {1, QColor::fromRgba(bottom)}});
    const QBrush brush = bottom == fill.colour ? QBrush(QColor::fromRgba(bottom)) : QBrush(gradient);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, fill.cornerRadius * m_scale, fill.cornerRadius * m_scale);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void PicturePainter::draw(QPainter& painter, const Disc& disc) const {
    const QColor colour = QColor::fromRgba(disc.colour);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(disc.ringWidth > 0 ? QPen(colour, disc.ringWidth * m_scale) : QPen(Qt::NoPen));
    painter.setBrush(disc.ringWidth > 0 ? QBrush() : QBrush(colour));
    painter.drawEllipse(QPointF(pixelAt(disc.centre.x, disc.centre.y)), disc.radius * m_scale, disc.radius * m_scale);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void PicturePainter::draw(QPainter& painter, const Label& label) {
    const LabelKey key{toText(label.text), std::max(qRound(label.size * m_scale), 5), qRound(label.maxWidth * m_scale),
                       label.colour | 0xff000000, label.lettered};
    const QImage* kept = m_labels.object(key);
    const auto render = [&key] {
        const auto line = key.lettered ? letter(key.text.toStdU32String()) : std::nullopt;
        return line ? renderLettering(*line, key.pixelSize, key.maxWidth, key.colour)
                    : renderLabel(key.text, key.pixelSize, key.maxWidth, key.colour);
    };
    const QImage image = kept != nullptr ? *kept : render();
    if (kept == nullptr)
        m_labels.insert(key, new QImage(image), image.sizeInBytes());

    const int shift = label.align == Align::Left ? 0 : label.align == Align::Right ? image.width() : image.width() / 2;
    painter.setOpacity(qAlpha(label.colour) / 255.0);
    painter.drawImage(pixelAt(label.at.x, label.at.y) - QPoint(shift, image.height() / 2), image);
    painter.setOpacity(1);
}

void PicturePainter::draw(QPainter& painter, const Raster& raster) {
    const QRect target = pixelsOf(raster.box);
    if (target.isEmpty())
        return;
    if (std::exchange(m_rasterScale, m_scale) != m_scale || m_rasterBytes > rasterBytesKept) {
        m_rasters.clear();
        m_rasterBytes = 0;
    }
    QImage& image = m_rasters[{reinterpret_cast<quintptr>(raster.render), raster.key}];
    if (image.isNull()) {
        // Boxes of one size differ by a pixel at most scales; each takes what it needs of the larger image.
        image = QImage(qCeil(raster.box.width * m_scale), qCeil(raster.box.height * m_scale),
                       raster.opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        raster.render(raster.key, {reinterpret_cast<Colour*>(image.bits()), image.width(), image.height()});
        m_rasterBytes += image.sizeInBytes();
    }
    painter.drawImage(target.topLeft(), image, QRect({0, 0}, target.size()));
}

void PicturePainter::draw(QPainter&, const Origin& origin) {
    m_origin = m_corner + QPoint(qRound(origin.at.x * m_scale), qRound(origin.at.y * m_scale));
}

QImage renderPicture(const Picture& picture, const GameInfo& game, double scale) {
    QImage image(qRound(game.width * scale), qRound(game.height * scale), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    PicturePainter().paint(painter, picture, {}, scale);
    return image;
}

} // namespace sortie
