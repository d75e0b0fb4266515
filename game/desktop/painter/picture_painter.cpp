#include "game/desktop/painter/picture_painter.h"

#include "game/core/random.h"
#include "game/desktop/painter/fill_rows.h"
#include "game/desktop/painter/stage_palette.h"
#include "game/desktop/text/translation.h"

#include <QFontMetrics>
#include <QLinearGradient>
#include <QPainter>
#include <QtMath>

#include <cmath>

namespace sortie {
namespace {

constexpr qsizetype labelBytesKept = qsizetype{2} << 20;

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

/// Only the ridge is a sprite. Below its foot the sky is painted darker, which spares blending most of the picture.
struct MountainRange {
    std::string_view sprite;
    double speed;
    double ridgeHeight;
    double footHeight;
    double opacity; ///< Of `mountainShade`, as in the sprite.

    int footIn(const QRect& area, double scale) const { return area.bottom() + 1 - qRound(footHeight * scale); }
};

constexpr double ridgeWidth = 480;
constexpr QRgb mountainShade = 0xff04040f;
constexpr std::array<MountainRange, 2> mountainRanges{
    {{"scramble/far-range", 0.18, 84, 146, 0.2}, {"scramble/near-range", 0.4, 66, 94, 0.26}}};

/// The sky turns from one stage's colours to the next's while the marker crosses the screen.
void paintBlendedSky(QPainter& painter, const Landscape& landscape, const QRect& area, double scale) {
    const int width = static_cast<int>(landscape.box.width);
    StagePalette sky = paletteOf(landscape.stages->numberAt(0));
    for (const Stage& stage : landscape.stages->all()) {
        const double share = 1 + (landscape.cameraX - stage.marker.column * cellWidth) / static_cast<double>(width);
        sky.skyTop = mixed(sky.skyTop, paletteOf(stage.number).skyTop, share);
        sky.skyBottom = mixed(sky.skyBottom, paletteOf(stage.number).skyBottom, share);
    }
    fillRows(painter, area, [&](int y) {
        const double depth = (y - area.top()) / (0.85 * area.height());
        QRgb colour = mixed(sky.skyTop, sky.skyBottom, depth * (0.35 + 0.65 * depth));
        for (const MountainRange& range : mountainRanges)
            if (y >= range.footIn(area, scale))
                colour = mixed(colour, mountainShade, range.opacity);
        return colour;
    });
}

} // namespace

void useDevicePixels(QPainter& painter) {
    painter.setWorldTransform(QTransform());
    const QTransform device = painter.deviceTransform();
    painter.setWorldTransform(QTransform::fromTranslate(qRound(device.dx()), qRound(device.dy())) * device.inverted());
}

PicturePainter::PicturePainter() : m_labels(labelBytesKept) {}

void PicturePainter::paint(QPainter& painter, const Picture& picture, QPoint origin, double scale) {
    m_origin = origin;
    m_scale = scale;
    for (const Shape& shape : picture.shapes)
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
    // Rounded up, so that sprites laid side by side leave no gap.
    const QSize size(qCeil(sprite.box.width * m_scale), qCeil(sprite.box.height * m_scale));
    const QImage image = m_sprites.get(sprite.name, size, qRound(sprite.degrees), sprite.tint);
    const QSize margin = (image.size() - size) / 2;
    painter.setOpacity(sprite.opacity);
    painter.drawImage(pixelAt(sprite.box.x, sprite.box.y) - QPoint(margin.width(), margin.height()), image);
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
        fillRows(painter, area,
                 [&](int y) { return mixed(fill.colour, bottom, (y + 0.5 - area.top()) / area.height()); });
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
                       label.colour | 0xff000000};
    const QImage* kept = m_labels.object(key);
    const QImage image = kept != nullptr ? *kept : renderLabel(key.text, key.pixelSize, key.maxWidth, key.colour);
    if (kept == nullptr)
        m_labels.insert(key, new QImage(image), image.sizeInBytes());

    const int shift = label.align == Align::Left ? 0 : label.align == Align::Right ? image.width() : image.width() / 2;
    painter.setOpacity(qAlpha(label.colour) / 255.0);
    painter.drawImage(pixelAt(label.at.x, label.at.y) - QPoint(shift, image.height() / 2), image);
    painter.setOpacity(1);
}

void PicturePainter::draw(QPainter& painter, const Landscape& landscape) {
    const QRect area = pixelsOf(landscape.box);
    paintBlendedSky(painter, landscape, area, m_scale);
    drawFarScenery(painter, landscape);
    const LevelView view{m_scale, pixelAt(landscape.box.x - landscape.cameraX, landscape.box.y), area};
    m_levelPainter.paintTerrain(painter, *landscape.level, *landscape.stages, view);
}

void PicturePainter::drawFarScenery(QPainter& painter, const Landscape& landscape) {
    const BoxF& box = landscape.box;
    const auto scrolled = [&](double x, double speed, double period) {
        return box.x + period - std::fmod(x + landscape.cameraX * speed, period);
    };
    Random random(1981);
    for (int star = 0; star < 70; ++star) {
        const int nearness = star % 3;
        const double x = scrolled(random.fraction() * box.width, 0.04 * (nearness + 1), box.width);
        const double height = random.fraction();
        const int size = std::max(qRound((0.9 + 0.4 * nearness) * m_scale), 1);
        painter.fillRect(QRect(pixelAt(x, box.y + height * box.height * 0.58), QSize(size, size)),
                         QColor(225, 232, 255, qRound((120 + 60 * nearness) * (1 - 0.7 * height))));
    }
    draw(painter, Sprite{"scramble/planet", {scrolled(150, 0.015, box.width + 110) - 110, box.y + 50, 110, 70}});

    const QRect area = pixelsOf(box);
    for (const MountainRange& range : mountainRanges) {
        const QImage ridge =
            m_sprites.get(range.sprite, {qRound(ridgeWidth * m_scale), qRound(range.ridgeHeight * m_scale)});
        const int shift = qRound(landscape.cameraX * range.speed * m_scale) % ridge.width();
        for (int x = area.left() - shift; x <= area.right(); x += ridge.width())
            painter.drawImage(x, range.footIn(area, m_scale) - ridge.height(), ridge);
    }
}

QImage renderPicture(const Picture& picture, const GameInfo& game, double scale) {
    QImage image(qRound(game.width * scale), qRound(game.height * scale), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    PicturePainter().paint(painter, picture, {}, scale);
    return image;
}

} // namespace sortie
