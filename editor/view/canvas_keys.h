#pragma once

#include "editor/view/canvas.h"

namespace sortie {

/// Edits on a canvas with the keyboard alone: a cursor stands in for the mouse, and Shift for its button.
class CanvasKeys : public QObject {
public:
    explicit CanvasKeys(Canvas& canvas);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool press(const QKeyEvent& event);
    std::optional<Cell> destinationOf(int key) const;
    void pointAt(Cell cell, const QKeyEvent& event);
    void endDrag();

    Canvas& m_canvas;
    Toolbox& m_toolbox;
    bool m_dragging = false;
};

} // namespace sortie
