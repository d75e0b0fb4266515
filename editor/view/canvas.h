#pragma once

#include "editor/model/toolbox.h"
#include "editor/view/canvas_overlay.h"

#include <QAbstractScrollArea>

#include <vector>

namespace sortie {

/// Shows the level, scrolled and zoomed. CanvasMouse and CanvasKeys make it editable.
/// Its left edge is that of the ruler and of any strip, so they share `xOfColumn`.
class Canvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Canvas(Toolbox& toolbox, QWidget* parent = nullptr);

    Toolbox& toolbox() const { return m_toolbox; }

    /// What is on screen now, in device pixels.
    LevelView levelView() const;
    /// Between places in the viewport and in the level, counted in cells.
    PointF cellsAt(QPointF position) const;
    QPointF positionOf(PointF cells) const;
    double xOfColumn(double column) const { return positionOf({column, 0}).x(); }
    double columnsAcross() const;

    double zoom() const { return m_zoom; }
    /// Keeps the point of the level that is at `anchor` there.
    void setZoom(double zoom, QPointF anchor);
    void zoomBySteps(int steps, QPointF anchor);
    /// Shows all the rows in play, now and after every resize, until the next zoom.
    void fitRows();

    void scrollBy(QPoint pixels);
    /// Puts a column at the left edge.
    void scrollTo(double column);
    /// Scrolls no farther than it takes to show a cell.
    void reveal(Cell cell);
    /// Moves the cursor to a cell and shows it with the course ahead. A selection elsewhere is dropped.
    void goToCell(Cell cell);

    bool showsGrid() const { return m_showsGrid; }
    void setShowsGrid(bool shown);
    /// The overlay is not owned, and must be removed if it dies first. It asks for a repaint with `redraw`.
    void addOverlay(CanvasOverlay* overlay);
    void removeOverlay(CanvasOverlay* overlay);
    void redraw() { viewport()->update(); }
    const std::vector<CanvasOverlay*>& overlays() const { return m_overlays; }

signals:
    /// Scrolled, zoomed or resized.
    void viewChanged();
    /// For an overlay to emit when what it paints on the map has changed.
    void mapChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void layOut();
    void announceView();
    Area cellsInView() const;
    void paintLevel(QPainter& painter, const Level& level, const Stages& stages, const LevelView& view);
    void paintPreview(QPainter& painter, const Stroke& stroke, const LevelView& view);

    Toolbox& m_toolbox;
    LevelPainter m_levelPainter;
    std::vector<CanvasOverlay*> m_overlays;
    double m_zoom = 1;
    /// The point of the level at the top left, in world pixels. Zooming and resizing do not round it.
    QPointF m_corner;
    QSize m_levelSize;
    bool m_fitsRows = true;
    bool m_layingOut = false;
    bool m_showsGrid = true;
};

} // namespace sortie
