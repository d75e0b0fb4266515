#include "game/desktop/view/game_view.h"

#include "game/desktop/text/translation.h"

#include <QKeyEvent>

namespace sortie {
namespace {

/// The physical key where it is known, since Shift changes what a held key is called.
int identityOf(const QKeyEvent& event) {
    return event.nativeScanCode() != 0 ? static_cast<int>(event.nativeScanCode()) : event.key();
}

PointF pointOf(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace

GameView::GameView(Flow& flow) : m_flow(flow), m_screen(flow), m_framePainter(flow, m_screen, *viewport()) {
    setScene(new QGraphicsScene(this));
    setInteractive(false);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setMinimumSize(240, 240);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAttribute(Qt::WA_AcceptTouchEvents);
    viewport()->setMouseTracking(true);
    // A Japanese input method would take Z and X for the start of a word.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setAttribute(Qt::WA_InputMethodEnabled, false);
    keepTranslated(this, [this] { setAccessibleName(tr("Game")); });
}

void GameView::updateAll() {
    const FlowState state = m_flow.state();
    m_screen.layOut({1.0 * viewport()->width(), 1.0 * viewport()->height()});
    viewport()->setCursor(state.isLive() && state.game->usesPointer ? Qt::CrossCursor : Qt::ArrowCursor);
    m_framePainter.updateAll();
}

void GameView::paintEvent(QPaintEvent* event) {
    m_exposed = event->region();
    QGraphicsView::paintEvent(event);
}

void GameView::drawBackground(QPainter* painter, const QRectF&) {
    m_framePainter.paint(*painter, m_exposed);
}

void GameView::resizeEvent(QResizeEvent* event) {
    setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
    updateAll();
}

void GameView::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    const std::optional<Command> command = m_keys.commandFor(*event);
    if (command)
        m_flow.input().hold(Device::Key, identityOf(*event), buttonsOf(*command));
    m_flow.press({command, event->key(), event->key() >= Qt::Key_Shift && event->key() <= Qt::Key_ScrollLock,
                  event->key() == Qt::Key_Backspace ? "\b" : event->text().toStdString()});
    emit flowTouched();
}

void GameView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        m_flow.input().hold(Device::Key, identityOf(*event), 0);
}

void GameView::focusOutEvent(QFocusEvent* event) {
    QGraphicsView::focusOutEvent(event);
    m_flow.input().releaseAll();
    if (m_flow.state().isLive() || event->reason() == Qt::ActiveWindowFocusReason)
        m_flow.setPaused(true);
    emit flowTouched();
}

/// A key that the player has bound is the game's, even if a menu has it as a shortcut or a held Ctrl makes it one.
bool GameView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool bare = (key->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) == 0;
        if (m_keys.commandFor(*key) && (bare || (m_flow.state().isLive() && m_keys.commandFor(Qt::Key_Control)))) {
            event->accept();
            return true;
        }
    }
    return QGraphicsView::event(event);
}

bool GameView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::TouchCancel) {
        m_flow.input().release(Device::Finger);
    } else if (const auto* touch = dynamic_cast<QTouchEvent*>(event)) {
        for (const QEventPoint& finger : touch->points()) {
            if (finger.state() == QEventPoint::Released)
                m_flow.input().hold(Device::Finger, finger.id(), 0);
            else if (finger.state() != QEventPoint::Stationary)
                m_screen.fingerDown(finger.id(), pointOf(finger.position()),
                                    pointOf(finger.globalPosition() - finger.globalLastPosition()),
                                    finger.state() == QEventPoint::Pressed);
        }
        // A touch may have brought up the buttons.
        if (event->type() == QEvent::TouchBegin)
            updateAll();
    } else if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        const bool down = mouse->buttons().testFlag(Qt::LeftButton);
        m_screen.mouse(pointOf(mouse->position()), down, down && mouse->button() == Qt::LeftButton);
    } else {
        return QGraphicsView::viewportEvent(event);
    }
    event->accept();
    emit flowTouched();
    return true;
}

} // namespace sortie
