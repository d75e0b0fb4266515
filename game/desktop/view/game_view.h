#pragma once

#include "game/desktop/devices/key_bindings.h"
#include "game/desktop/painter/change_finder.h"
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
    /// Asks for the parts that have changed to be painted again.
    void updateGame();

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
    void makeFrame();

    Flow& m_flow;
    Screen m_screen;
    KeyBindings m_keys;
    PicturePainter m_picturePainter;
    Collage m_frame;
    bool m_frameIsReady = false; ///< It shows the flow as it is, and its changes wait to be painted.
    bool m_wasPainted = false;
    ChangeFinder m_changeFinder;
    std::vector<QRect> m_exposed; ///< In device pixels.
};

} // namespace sortie
