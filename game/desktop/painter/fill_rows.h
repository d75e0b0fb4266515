#pragma once

#include <QPainter>

namespace sortie {

/// Fills each row with `colourAt(y)`. Qt hands a gradient to its thread pool and waits, which is slow on a busy
/// machine.
template <typename ColourAt>
void fillRows(QPainter& painter, const QRect& area, const ColourAt& colourAt) {
    for (int y = area.top(); y <= area.bottom(); ++y)
        painter.fillRect(area.left(), y, area.width(), 1, QColor::fromRgba(colourAt(y)));
}

} // namespace sortie
