#include "game/desktop/painter/label_image.h"

#include "game/core/lettering.h"
#include "game/flow/pixel_grid.h"

#include <QFontMetrics>
#include <QPainter>

#include <utility>

namespace sortie {
namespace {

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

QImage renderInFont(const QString& text, int pixelSize, int maxWidth, QRgb colour) {
    QFont font;
    font.setBold(true);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    const TextLayout layout(pixelSize, maxWidth, colour, [&](int size) {
        font.setPixelSize(size);
        return QFontMetrics(font).horizontalAdvance(text);
    });
    const int shadow = layout.shadow;
    QImage image(layout.imageSize.x, layout.imageSize.y, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    const int baseline = (image.height() + QFontMetrics(font).capHeight()) / 2;
    if (shadow > 0) {
        painter.setPen(QColor::fromRgba(TextLayout::shadowColour));
        painter.drawText(shadow, baseline + shadow, text);
    }
    painter.setPen(QColor(colour));
    painter.drawText(shadow, baseline, text);
    return image;
}

} // namespace

QImage LabelImage::render() const {
    const auto line = lettered ? letter(text.toStdString()) : std::nullopt;
    return line ? renderLettering(*line, pixelSize, maxWidth, colour) : renderInFont(text, pixelSize, maxWidth, colour);
}

} // namespace sortie
