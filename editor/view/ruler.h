#pragma once

#include "editor/view/canvas.h"

namespace sortie {

/// Numbers the columns above a canvas. Dragging along it selects whole columns, and a click on a stage's flag
/// or a double click selects a stage.
class Ruler : public QWidget {
    Q_OBJECT

public:
    explicit Ruler(Canvas& canvas, QWidget* parent = nullptr);
    QSize sizeHint() const override;

signals:
    void menuRequested(QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    static constexpr int noColumn = -1;

    QRectF flagOf(const Stage& stage) const;
    int columnAt(const QMouseEvent& event) const;

    Canvas& m_canvas;
    int m_firstDragged = noColumn;
    QPointF m_pressedAt;
};

} // namespace sortie
