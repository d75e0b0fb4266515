#pragma once

#include "game/desktop/devices/key_bindings.h"
#include "game/desktop/painter/picture_painter.h"
#include "game/flow/screen.h"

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
    /// Asks for the parts that change from tick to tick to be painted again.
    void updateGame();

signals:
    void flowTouched();

protected:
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
    PicturePainter m_picturePainter;
    Buttons m_buttonsDrawnHeld = 0;
    bool m_surrounded = false;
    unsigned m_frames = 0;
};

} // namespace sortie
