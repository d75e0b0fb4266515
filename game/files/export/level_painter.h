#pragma once

#include "game/desktop/painter/picture_painter.h"
#include "game/scramble/level/stages.h"

#include <QPoint>
#include <QRect>

#include <functional>

class QPainter;

namespace sortie {

/// Which part of a level is drawn, and how large. All in device pixels, so the painter must not scale.
struct LevelView {
    double scale = 1; ///< Device pixels for each world pixel.
    QPoint origin;    ///< Where the level's top-left corner falls; left of the area once scrolled.
    QRect area;       ///< What to paint. Cells on its border are painted whole.

    int xOf(double worldX) const { return origin.x() + qRound(worldX * scale); }
    int yOf(double worldY) const { return origin.y() + qRound(worldY * scale); }
    /// Neighbouring cells share their edges exactly, which is why no seam can show.
    QRect rectOf(Cell cell) const {
        return {QPoint(xOf(cell.column * cellWidth), yOf(cell.row * cellHeight)),
                QPoint(xOf((cell.column + 1) * cellWidth) - 1, yOf((cell.row + 1) * cellHeight) - 1)};
    }
    int firstColumn() const { return std::max(0, static_cast<int>((area.left() - origin.x()) / scale / cellWidth)); }
    int lastColumn() const { return static_cast<int>((area.right() + 1 - origin.x()) / scale / cellWidth); }
};

/// Draws levels for exported pictures and the editor. Needs no fonts and no QGuiApplication.
class LevelPainter {
public:
    /// Fills the whole area with each stage's sky.
    void paintSky(QPainter& painter, const Level& level, const Stages& stages, const LevelView& view);
    void paintTerrain(QPainter& painter, const Level& level, const Stages& stages, const LevelView& view);
    /// Targets, flyers, markers and unknown characters, where they stand before play.
    void paintObjects(QPainter& painter, const Level& level, const LevelView& view);
    /// All three.
    void paint(QPainter& painter, const Level& level, const Stages& stages, const LevelView& view);

private:
    using Draw = std::function<void(const BoxF& window)>;
    void paintShapes(QPainter& painter, const LevelView& view, const Draw& draw);

    Picture m_picture;
    PicturePainter m_painter;
};

/// One glyph alone in its cell, on a clear background.
QImage glyphPicture(Glyph glyph, QSize size);

/// The whole course squeezed into a small picture, at a cost that depends on the picture's size alone.
QImage levelOverview(const Level& level, const Stages& stages, QSize size);

} // namespace sortie
