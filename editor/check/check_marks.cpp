#include "editor/check/check_marks.h"

#include "editor/view/canvas_guides.h"

#include <QPainter>

namespace sortie::marks {
namespace {

/// Wider than it need be, since Qt fills faster from a large texture.
constexpr int patternRepeats = 8;

template <typename ColourAt>
QBrush makePattern(int hairline, ColourAt colourAt) {
    QImage tile(patternRepeats * patternSize * hairline, patternSize * hairline, QImage::Format_ARGB32);
    for (int y = 0; y < tile.height(); ++y)
        for (int x = 0; x < tile.width(); ++x)
            tile.setPixel(x, y, colourAt(x, y));
    return tile.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

QBrush unreachablePattern(int hairline) {
    return makePattern(hairline, [=](int x, int y) {
        return (x + y) / hairline % patternSize < 2 ? qRgba(205, 215, 235, 135) : qRgba(110, 118, 140, 70);
    });
}

QBrush deadEndPattern(int hairline) {
    return makePattern(hairline, [=](int x, int y) {
        constexpr int half = patternSize / 2;
        const int across = x / hairline;
        const int down = y / hairline;
        const bool dot = across % half < 2 && down % half < 2 && (across / half + down / half) % 2 == 0;
        // A warm tint between the dots would look like earth.
        return dot ? qRgba(255, 200, 80, 240) : qRgba(200, 200, 255, 18);
    });
}

QBrush blockedPattern(int hairline) {
    return makePattern(hairline, [=](int x, int y) {
        return (x + y) / hairline % patternSize < patternSize / 2 ? impossibleColour.rgb() : qRgb(255, 255, 255);
    });
}

void drawTag(QPainter& painter, QPoint top, const QString& text, QColor plate, const QRect& room) {
    const int line = guides::hairline(painter);
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(qRound(12 * painter.device()->devicePixelRatio()));
    font.setBold(true);
    painter.setFont(font);
    QRect box(top, painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(12, 4) * line);
    box.moveLeft(std::max(std::min(top.x() - box.width() / 2, room.right() - box.width()), room.left()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0, 0, 0, 150), line));
    painter.setBrush(plate);
    painter.drawRoundedRect(box, 4 * line, 4 * line);
    painter.setPen(qGray(plate.rgb()) > 140 ? Qt::black : Qt::white);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace sortie::marks
