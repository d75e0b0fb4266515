#include "game/desktop/painter/picture_painter.h"

#include "game/core/lettering.h"
#include "game/desktop/text/translation.h"

#include <QFontMetrics>
#include <QLinearGradient>
#include <QPainter>

#include <utility>

namespace sortie {
namespace {

constexpr qsizetype labelBytesKept = qsizetype{2} << 20;
constexpr qsizetype rasterBytesKept = qsizetype{48} << 20;

QPoint pointOfPixel(Point point) {
    return {point.x, point.y};
}

QRect rectOfPixels(const Box& box) {
    return {box.x, box.y, box.width, box.height};
}

QImage renderLettering(const Lettering& line, int pixelSize, int maxWidth, QRgb colour) {
    const Lettering::Layout layout = line.fitted(pixelSize, maxWidth);
    QImage image(layout.imageSize.x, layout.imageSize.y, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(layout.corner.x, layout.corner.y);
    painter.scale(layout.capitalHeight, layout.capitalHeight);
    for (const auto& [ink, drop] : {std::pair{Lettering::shadowColour, Lettering::shadowDrop}, {colour, 0.0}}) {
        painter.setPen(QPen(QColor(ink), Lettering::pen, Qt::SolidLine, Qt::SquareCap, Qt::BevelJoin));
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
    while (maxWidth > 0 && font.pixelSize() > PixelGrid::smallestText &&
           QFontMetrics(font).horizontalAdvance(text) > maxWidth)
        font.setPixelSize(font.pixelSize() * 15 / 16);

    const QFontMetrics metrics(font);
    const int shadow = shadowOf(pixelSize, colour);
    QImage image(metrics.horizontalAdvance(text) + 2 * shadow, font.pixelSize() * 8 / 5,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    const int baseline = (image.height() + metrics.capHeight()) / 2;
    if (shadow > 0) {
        painter.setPen(QColor::fromRgba(textShadowColour));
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

void PicturePainter::paint(QPainter& painter, const std::vector<Shape>& shapes, PixelGrid grid) {
    m_grid = grid;
    for (const Shape& shape : shapes)
        std::visit([&](const auto& each) { draw(painter, each); }, shape);
}

void PicturePainter::draw(QPainter& painter, const Sprite& sprite) {
    const QRect box = rectOfPixels(m_grid.boxOf(sprite));
    const QImage image = m_sprites.get(sprite.name, box.size(), qRound(sprite.degrees), sprite.tint);
    const QSize margin = (image.size() - box.size()) / 2;
    const QPoint corner = box.topLeft() - QPoint(margin.width(), margin.height());
    painter.setOpacity(std::min(sprite.opacity, 1.0));
    for (int copy = 0; copy < sprite.copies; ++copy)
        painter.drawImage(corner + QPoint(copy * box.width(), 0), image);
    painter.setOpacity(1);
}

void PicturePainter::draw(QPainter& painter, const Fill& fill) const {
    const QRect area = rectOfPixels(m_grid.boxOf(fill));
    if (area.isEmpty())
        return;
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
    painter.drawRoundedRect(area, fill.cornerRadius * m_grid.scale(), fill.cornerRadius * m_grid.scale());
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void PicturePainter::draw(QPainter& painter, const Disc& disc) const {
    const QColor colour = QColor::fromRgba(disc.colour);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(disc.ringWidth > 0 ? QPen(colour, disc.ringWidth * m_grid.scale()) : QPen(Qt::NoPen));
    painter.setBrush(disc.ringWidth > 0 ? QBrush() : QBrush(colour));
    painter.drawEllipse(QPointF(pointOfPixel(m_grid.at(disc.centre))), disc.radius * m_grid.scale(),
                        disc.radius * m_grid.scale());
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void PicturePainter::draw(QPainter& painter, const Label& label) {
    const LabelKey key{toText(label.text), m_grid.textSizeOf(label), m_grid.lengthOf(label.maxWidth),
                       label.colour | 0xff000000, label.lettered};
    const QImage* kept = m_labels.object(key);
    const auto render = [&key] {
        const auto line = key.lettered ? letter(key.text.toStdString()) : std::nullopt;
        return line ? renderLettering(*line, key.pixelSize, key.maxWidth, key.colour)
                    : renderLabel(key.text, key.pixelSize, key.maxWidth, key.colour);
    };
    const QImage image = kept != nullptr ? *kept : render();
    if (kept == nullptr)
        m_labels.insert(key, new QImage(image), image.sizeInBytes());

    painter.setOpacity(qAlpha(label.colour) / 255.0);
    painter.drawImage(pointOfPixel(m_grid.cornerOf(label, {image.width(), image.height()})), image);
    painter.setOpacity(1);
}

void PicturePainter::draw(QPainter& painter, const Raster& raster) {
    const QRect target = rectOfPixels(m_grid.boxOf(raster.box));
    if (target.isEmpty())
        return;
    if (std::exchange(m_rasterScale, m_grid.scale()) != m_grid.scale() || m_rasterBytes > rasterBytesKept) {
        m_rasters.clear();
        m_rasterBytes = 0;
    }
    QImage& image = m_rasters[{reinterpret_cast<quintptr>(raster.render), raster.key}];
    if (image.isNull()) {
        const Point size = m_grid.largestSizeOf(raster.box);
        image = QImage(size.x, size.y, raster.opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        raster.render(raster.key, {reinterpret_cast<Colour*>(image.bits()), image.width(), image.height()});
        m_rasterBytes += image.sizeInBytes();
    }
    painter.drawImage(target.topLeft(), image, QRect({0, 0}, target.size()));
}

QImage renderPicture(const Picture& picture, const GameInfo& game, double scale) {
    QImage image(qRound(game.width * scale), qRound(game.height * scale), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    PicturePainter().paint(painter, picture, {}, scale);
    return image;
}

} // namespace sortie
