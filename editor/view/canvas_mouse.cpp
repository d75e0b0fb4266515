#include "editor/view/canvas_mouse.h"

#include <QApplication>
#include <QMouseEvent>

namespace sortie {

CanvasMouse::CanvasMouse(Canvas& canvas) : QObject(&canvas), m_canvas(canvas), m_toolbox(canvas.toolbox()) {
    canvas.viewport()->setMouseTracking(true);
    canvas.viewport()->setContextMenuPolicy(Qt::PreventContextMenu);
    canvas.viewport()->installEventFilter(this);
    canvas.installEventFilter(this);
    connect(&canvas, &Canvas::viewChanged, this, [this] {
        // A level that grows under the brush lays the view out again, in the middle of an edit.
        if (m_pointed && m_canvas.cellsAt(m_position) != m_pointedCells)
            pointAgain();
    });
    connect(&m_toolbox, &Toolbox::selectionChanged, this, &CanvasMouse::updateCursor);

    m_edgeScroll.setInterval(16);
    connect(&m_edgeScroll, &QTimer::timeout, this, [this] {
        if (m_toolbox.isStroking() && !edgePush().isNull())
            m_canvas.scrollBy(edgePush());
        else
            m_edgeScroll.stop();
    });
}

bool CanvasMouse::eventFilter(QObject* watched, QEvent* event) {
    if (watched != parent())
        return viewportEvent(event);
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease)
        return keyEvent(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::FocusOut) {
        // The releases will go elsewhere.
        m_spaceHeld = false;
        endDrag();
    }
    return false;
}

bool CanvasMouse::viewportEvent(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        if (static_cast<QMouseEvent*>(event)->button() == m_dragButton) {
            move(*static_cast<QMouseEvent*>(event));
            endDrag();
        }
        return true;
    case QEvent::Wheel:
        turnWheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::Leave:
        if (m_dragButton == Qt::NoButton) {
            // A menu, a dialog or a game has come between. The mouse has not moved, so neither does "here".
            if (QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr ||
                !m_canvas.isVisible())
                m_toolbox.pin();
            m_pointed.reset();
            m_toolbox.leave();
        }
        return false;
    default:
        return false;
    }
}

bool CanvasMouse::keyEvent(const QKeyEvent& event) {
    const bool down = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space) {
        if (!event.isAutoRepeat())
            m_spaceHeld = down;
        updateCursor();
        return true;
    }
    if (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control) {
        m_modifiers.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier, down);
        pointAgain();
    }
    return false;
}

void CanvasMouse::press(const QMouseEvent& event) {
    if ((event.buttons() & m_dragButton & ~event.button()) != 0)
        return;
    m_canvas.setFocus(Qt::MouseFocusReason);
    m_toolbox.release();
    m_position = event.position();
    m_modifiers = event.modifiers();
    point();
    if (event.button() == Qt::RightButton && m_toolbox.tool() == Tool::Select) {
        m_toolbox.settle();
        emit menuRequested(event.globalPosition().toPoint());
        return;
    }
    m_dragButton = event.button();
    m_panning = m_spaceHeld || event.button() == Qt::MiddleButton;
    if (!m_panning && (event.button() == Qt::LeftButton || event.button() == Qt::RightButton))
        m_toolbox.press(event.button() == Qt::LeftButton ? Toolbox::Button::Use : Toolbox::Button::Erase);
    updateCursor();
}

void CanvasMouse::move(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseMove && m_dragButton != Qt::NoButton && (event.buttons() & m_dragButton) == 0)
        endDrag();
    // A nudged mouse must not pull a stroke away from the keyboard.
    if (m_dragButton == Qt::NoButton && m_toolbox.isStroking())
        return;
    const QPoint moved = event.position().toPoint() - m_position.toPoint();
    m_position = event.position();
    m_modifiers = event.modifiers();
    if (m_panning)
        m_canvas.scrollBy(-moved);
    point();
    if (m_toolbox.isStroking() && !moved.isNull() && !edgePush().isNull() && !m_edgeScroll.isActive())
        m_edgeScroll.start();
    updateCursor();
}

void CanvasMouse::endDrag() {
    m_dragButton = Qt::NoButton;
    m_panning = false;
    m_edgeScroll.stop();
    m_toolbox.release();
    updateCursor();
}

void CanvasMouse::turnWheel(const QWheelEvent& event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_wheelRest += event.angleDelta().y();
        if (std::abs(m_wheelRest) >= notch)
            m_canvas.zoomBySteps(m_wheelRest / notch, event.position());
        m_wheelRest %= notch;
        return;
    }
    const QPoint turn = event.pixelDelta().isNull() ? event.angleDelta() : event.pixelDelta();
    const int pixels = -(std::abs(turn.x()) > std::abs(turn.y()) ? turn.x() : turn.y());
    m_canvas.scrollBy(event.modifiers().testFlag(Qt::ShiftModifier) ? QPoint(0, pixels) : QPoint(pixels, 0));
}

void CanvasMouse::point() {
    m_pointedCells = m_canvas.cellsAt(m_position);
    m_toolbox.pointAt(
        {m_pointedCells, m_modifiers.testFlag(Qt::ShiftModifier), m_modifiers.testFlag(Qt::ControlModifier)});
    m_pointed = m_toolbox.pointer();
}

void CanvasMouse::pointAgain() {
    if (m_pointed == m_toolbox.pointer())
        point();
}

QPoint CanvasMouse::edgePush() const {
    // Slow enough at the edge to draw by, and faster the farther the mouse goes past it.
    const auto push = [](double position, int size) {
        constexpr int margin = 8;
        const double past = position - std::clamp<double>(position, margin, std::max(size - margin, margin));
        return past == 0 ? 0 : qRound(std::copysign(std::min(3 + std::abs(past) / 6, 40.0), past));
    };
    return {push(m_position.x(), m_canvas.viewport()->width()), push(m_position.y(), m_canvas.viewport()->height())};
}

void CanvasMouse::updateCursor() {
    Qt::CursorShape shape = m_toolbox.selection().holds(m_toolbox.cell()) ? Qt::SizeAllCursor : Qt::ArrowCursor;
    if (m_panning || m_spaceHeld)
        shape = m_panning ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    if (m_canvas.viewport()->cursor().shape() != shape)
        m_canvas.viewport()->setCursor(shape);
}

} // namespace sortie
