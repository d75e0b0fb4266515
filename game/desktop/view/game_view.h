#pragma once

#include "game/desktop/devices/key_bindings.h"
#include "game/desktop/painter/picture_painter.h"
#include "game/desktop/view/screen_buttons.h"
#include "game/flow/input_collector.h"

#include <QGraphicsView>

#include <functional>

class QTouchEvent;

namespace sortie {

/// Shows a game's picture as large as it fits, and turns keys, mouse and fingers into input.
/// The picture is painted straight onto device pixels; nothing is kept in the scene or read back from it.
class GameView : public QGraphicsView {
    Q_OBJECT

public:
    struct Painters {
        std::function<void(Picture&)> game;
        /// What stands left and right of the game, given how wide each margin is in the game's units.
        std::function<void(Picture&, double margin)> margins;
    };

    GameView(InputCollector& input, Painters painters, QWidget* parent = nullptr);

    void setGame(const GameInfo& game);
    void setKeys(const KeyBindings& keys) { m_keys = keys; }
    /// The pointer steers, and the on-screen buttons show, only during live play.
    void setPlaying(bool playing);
    void setButtonsWanted(bool wanted);
    /// Asks for the parts that change from tick to tick to be painted again.
    void updateGame();

    const ScreenButtons& screenButtons() const { return m_buttons; }

signals:
    /// `command` is empty for a key that is bound to nothing.
    void keyPressed(int key, std::optional<sortie::Command> command);
    /// In the game's units.
    void pointedAt(sortie::PointF place, bool pressed);
    void focusLost(Qt::FocusReason reason);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void handleMouse(const QMouseEvent& event);
    void handleTouch(const QTouchEvent& event);
    /// False if the press is not on an on-screen button.
    bool pressScreenButton(Device device, int id, QPointF point, bool begins);
    void layOut();
    double gameScale() const { return m_gameArea.width() / m_game->width; }
    PointF toGame(QPointF inView) const;

    InputCollector& m_input;
    Painters m_painters;
    const GameInfo* m_game = nullptr;
    KeyBindings m_keys;
    PicturePainter m_picturePainter;
    QRectF m_gameArea;
    ScreenButtons m_buttons;
    Buttons m_buttonsDrawnHeld = 0;
    bool m_playing = false;
    bool m_buttonsWanted = false;
    bool m_touched = false;
    bool m_mouseOnButtons = false;
};

} // namespace sortie
