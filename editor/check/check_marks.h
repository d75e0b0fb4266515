#pragma once

#include <QBrush>
#include <QRect>

class QPainter;

/// How the flight check's findings look, on the grid and in the legend. Sizes are in device pixels.
/// Every sky is dark, so the colours are the same in all themes.
namespace sortie::marks {

inline constexpr QColor routeColour(120, 255, 190);
inline constexpr QColor impossibleColour(205, 35, 55);
inline constexpr QColor undecidedColour(255, 197, 51);
inline constexpr QColor playerColour(255, 170, 90);
/// From yellow at 0 to red at 1.
inline QColor dangerColour(double danger) {
    return QColor::fromHsvF(0.15F * (1 - static_cast<float>(qBound(0.0, danger, 1.0))), 0.9F, 1);
}
/// For what was true before the last edits.
inline constexpr double staleOpacity = 0.3;

/// Patterns repeat after this many hairlines in both directions.
inline constexpr int patternSize = 10;
/// Slanting lines.
QBrush unreachablePattern(int hairline);
/// Dots.
QBrush deadEndPattern(int hairline);
/// The stripes of a road barrier.
QBrush blockedPattern(int hairline);

/// Draws text on a rounded plate whose top edge has its middle at `top`, moved sideways to stay within `room`.
void drawTag(QPainter& painter, QPoint top, const QString& text, QColor plate, const QRect& room);

} // namespace sortie::marks
