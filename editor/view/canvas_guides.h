#pragma once

#include "editor/model/area.h"
#include "game/files/export/level_painter.h"

class QPalette;
class QPen;

/// The lines and shades that the editor lays over a level, in device pixels.
namespace sortie::guides {

/// The width of a line that is one pixel wide on an unscaled screen.
int hairline(const QPainter& painter);
QRect rectOf(const LevelView& view, const Box& worldBox);

/// Covers what is above and below the level, and dims what is past its end or out of play.
void shadeOutside(QPainter& painter, const LevelView& view, const Level& level, const QPalette& palette);
void drawGrid(QPainter& painter, const LevelView& view, int rows);
void drawSelection(QPainter& painter, const LevelView& view, Area area);
/// The corners go from left to right, and the pen is one pixel wide.
void drawRoute(QPainter& painter, const LevelView& view, const std::vector<Point>& route, const QPen& pen);
void drawFrame(QPainter& painter, const LevelView& view, Area area);

} // namespace sortie::guides
