#pragma once

#include "editor/view/canvas.h"

#include <QImage>
#include <QTimer>

namespace sortie {

/// The whole course with its stages, and a frame around the part on the canvas, which can be dragged.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(Canvas& canvas, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double columnWidth() const;
    QRectF frame() const;
    void paintStages(QPainter& painter) const;

    Canvas& m_canvas;
    const Document& m_document;
    QTimer m_refresh;  ///< Gathers the steps of a brush, which are too many to draw the map for each.
    QImage m_overview; ///< Null after a change, until the next paint.
    double m_grip = 0; ///< How far into the frame it is held.
};

} // namespace sortie
