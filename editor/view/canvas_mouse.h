#pragma once

#include "editor/view/canvas.h"

#include <QTimer>

class QMouseEvent;
class QWheelEvent;

namespace sortie {

/// Paints, pans and zooms a canvas with the mouse.
class CanvasMouse : public QObject {
    Q_OBJECT

public:
    explicit CanvasMouse(Canvas& canvas);

signals:
    void menuRequested(QPoint globalPosition);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event);
    bool keyEvent(const QKeyEvent& event);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void endDrag();
    void turnWheel(const QWheelEvent& event);
    void point();
    /// For when the level has moved under a still mouse, or a modifier has changed.
    void pointAgain();
    QPoint edgePush() const;
    void updateCursor();

    Canvas& m_canvas;
    Toolbox& m_toolbox;
    QTimer m_edgeScroll;
    QPointF m_position;
    Qt::KeyboardModifiers m_modifiers;
    /// What the mouse last pointed at. If the toolbox has another pointer, the keyboard has taken over.
    std::optional<Pointer> m_pointed;
    PointF m_pointedCells; ///< The same before the toolbox kept it inside the level.
    Qt::MouseButton m_dragButton = Qt::NoButton;
    bool m_panning = false;
    bool m_spaceHeld = false;
    int m_wheelRest = 0;
};

} // namespace sortie
