#pragma once

#include "editor/view/canvas.h"

namespace sortie {

/// Numbers the columns above a canvas. Dragging along it selects whole columns.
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

private:
    int columnAt(const QMouseEvent& event) const;

    Canvas& m_canvas;
    int m_firstDragged = 0;
};

} // namespace sortie
