#pragma once

#include "game/desktop/devices/key_bindings.h"
#include "game/desktop/view/frame_painter.h"

#include <QGraphicsView>

namespace sortie {

/// Shows a flow's picture, and gives it the keys, mouse and fingers.
/// The picture is painted straight onto device pixels; nothing is kept in the scene or read back from it.
class GameView : public QGraphicsView {
    Q_OBJECT

public:
    explicit GameView(Flow& flow);

    Screen& gameScreen() { return m_screen; }
    void setKeys(const KeyBindings& keys) { m_keys = keys; }
    void updateAll();
    /// Asks for the parts that have changed to be painted again.
    void updateGame() { m_framePainter.updateChanges(); }

signals:
    void flowTouched();

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    Flow& m_flow;
    Screen m_screen;
    KeyBindings m_keys;
    FramePainter m_framePainter;
    QRegion m_exposed; ///< drawBackground is told only its bounds.
};

} // namespace sortie
