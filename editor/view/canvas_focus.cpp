#include "editor/view/canvas_focus.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>

namespace sortie {
namespace {

/// A part of a field counts too, such as its scroll bar.
bool takesTyping(const QWidget* widget) {
    return widget != nullptr && (widget->inherits("QLineEdit") || widget->inherits("QAbstractSpinBox") ||
                                 widget->inherits("QPlainTextEdit") || takesTyping(widget->parentWidget()));
}

} // namespace

CanvasFocus::CanvasFocus(QAbstractScrollArea& canvas) : QObject(&canvas), m_canvas(canvas) {
    qApp->installEventFilter(this);
}

bool CanvasFocus::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (const auto* key = static_cast<QKeyEvent*>(event); key->key() == Qt::Key_Space && !key->isAutoRepeat())
            m_spaceHeld = event->type() == QEvent::KeyPress;
        break;
    case QEvent::ApplicationDeactivate:
    case QEvent::WindowBlocked:
    case QEvent::WindowUnblocked:
        // The release may go elsewhere.
        m_spaceHeld = false;
        break;
    case QEvent::MouseButtonPress:
        if (auto* clicked = qobject_cast<QWidget*>(watched); isBesideCanvas(clicked))
            followClick(*clicked);
        break;
    case QEvent::Shortcut:
        // A command, such as Save, ends the typing.
        if (const QWidget* focus = QApplication::focusWidget(); takesTyping(focus) && isBesideCanvas(focus))
            m_canvas.setFocus(Qt::ShortcutFocusReason);
        break;
    default:
        break;
    }
    return false;
}

void CanvasFocus::followClick(QWidget& clicked) {
    if (takesTyping(&clicked))
        return;
    m_canvas.setFocus(Qt::MouseFocusReason);
    // Space pans wherever it went down.
    if (m_spaceHeld && &clicked == m_canvas.viewport()) {
        QKeyEvent space(QEvent::KeyPress, Qt::Key_Space, Qt::NoModifier);
        QApplication::sendEvent(&m_canvas, &space);
    }
}

/// In its window or in a panel that floats over it, and not in a dialog.
bool CanvasFocus::isBesideCanvas(const QWidget* widget) const {
    return widget != nullptr && m_canvas.isVisible() &&
           (widget->window() == m_canvas.window() || qobject_cast<QDockWidget*>(widget->window()) != nullptr);
}

} // namespace sortie
