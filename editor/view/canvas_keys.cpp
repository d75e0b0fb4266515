#include "editor/view/canvas_keys.h"

#include "editor/model/level_commands.h"
#include "editor/view/canvas_focus.h"

#include <QKeyEvent>

#include <utility>

namespace sortie {

CanvasKeys::CanvasKeys(Canvas& canvas) : QObject(&canvas), m_canvas(canvas), m_toolbox(canvas.toolbox()) {
    canvas.installEventFilter(this);
    new CanvasFocus(canvas);
}

bool CanvasKeys::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::KeyRelease && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Shift)
        endDrag();
    return event->type() == QEvent::KeyPress && press(*static_cast<QKeyEvent*>(event));
}

bool CanvasKeys::press(const QKeyEvent& event) {
    m_dragging = m_dragging && m_toolbox.isStroking();
    if (event.key() == Qt::Key_Escape) {
        m_toolbox.escape();
        return true;
    }
    // The mouse is in the middle of a stroke.
    if (m_toolbox.isStroking() && !m_dragging)
        return destinationOf(event.key()).has_value();

    const Cell from = m_toolbox.cell();
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        endDrag();
        pointAt(from, event);
        m_toolbox.press();
        m_toolbox.release();
        return true;
    }
    const std::optional<Cell> to = destinationOf(event.key());
    if (!to)
        return false;

    if (!event.modifiers().testFlag(Qt::ShiftModifier)) {
        endDrag();
    } else if (!std::exchange(m_dragging, true)) {
        m_toolbox.select({});
        pointAt(from, event);
        m_toolbox.press();
    }
    if (event.modifiers().testFlag(Qt::AltModifier))
        commands::nudgeSelection(m_toolbox, to->column - from.column, to->row - from.row);
    pointAt(*to, event);
    return true;
}

std::optional<Cell> CanvasKeys::destinationOf(int key) const {
    const auto [column, row] = m_toolbox.cell();
    const int page = std::max(static_cast<int>(m_canvas.columnsAcross() * 0.75), 1);
    const int lastColumn = m_toolbox.document().level().columns() - 1;
    switch (key) {
    case Qt::Key_Left:
        return Cell{column - 1, row};
    case Qt::Key_Right:
        return Cell{column + 1, row};
    case Qt::Key_Up:
        return Cell{column, row - 1};
    case Qt::Key_Down:
        return Cell{column, row + 1};
    case Qt::Key_PageUp:
        return Cell{column - page, row};
    case Qt::Key_PageDown:
        return Cell{column + page, row};
    case Qt::Key_Home:
        return Cell{0, row};
    case Qt::Key_End:
        return Cell{lastColumn, row};
    default:
        return std::nullopt;
    }
}

void CanvasKeys::pointAt(Cell cell, const QKeyEvent& event) {
    Pointer pointer = Pointer::inCell(cell);
    pointer.plain = event.modifiers().testFlag(Qt::ControlModifier);
    pointer.straight = event.modifiers().testFlag(Qt::ShiftModifier) && !m_dragging;
    m_toolbox.pointAt(pointer);
    m_toolbox.pin();
    m_canvas.reveal(m_toolbox.cell());
}

void CanvasKeys::endDrag() {
    if (std::exchange(m_dragging, false))
        m_toolbox.release();
}

} // namespace sortie
