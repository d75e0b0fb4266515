#include "game/desktop/view/game_view.h"

#include "game/desktop/text/translation.h"

#include <QKeyEvent>
#include <QPainter>

#include <utility>

namespace sortie {
namespace {

/// The physical key where it is known, since Shift changes what a held key is called.
int identityOf(const QKeyEvent& event) {
    return event.nativeScanCode() != 0 ? static_cast<int>(event.nativeScanCode()) : event.key();
}

} // namespace

GameView::GameView(InputCollector& input, Painters painters, QWidget* parent)
    : QGraphicsView(parent), m_input(input), m_painters(std::move(painters)) {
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
    keepTranslated(this, [this] {
        setAccessibleName(tr("Game"));
        viewport()->update();
    });
}

void GameView::setGame(const GameInfo& game) {
    m_game = &game;
    layOut();
}

void GameView::setPlaying(bool playing) {
    m_playing = playing;
    layOut();
}

void GameView::setButtonsWanted(bool wanted) {
    if (std::exchange(m_buttonsWanted, wanted) && !wanted)
        m_touched = false;
    layOut();
}

void GameView::layOut() {
    if (m_game == nullptr)
        return;
    const QSizeF size = viewport()->size();
    const bool wanted = m_buttonsWanted || (m_touched && !m_game->usesPointer);
    const ScreenButtons buttons = wanted ? ScreenButtons(*m_game, size) : ScreenButtons();
    m_buttons = m_playing ? buttons : ScreenButtons();

    // The game gives way to the buttons, unless that would leave it too small.
    const QSizeF game(m_game->width, m_game->height);
    QRectF room = buttons.clearArea(size);
    if (room.width() < 0.55 * game.scaled(size, Qt::KeepAspectRatio).width())
        room = QRectF({0, 0}, size);
    m_gameArea.setSize(game.scaled(room.size(), Qt::KeepAspectRatio));
    const double centred = (size.width() - m_gameArea.width()) / 2;
    m_gameArea.moveTo(std::max(std::min(centred, room.right() - m_gameArea.width()), room.left()),
                      (size.height() - m_gameArea.height()) / 2);
    viewport()->setCursor(m_playing && m_game->usesPointer ? Qt::CrossCursor : Qt::ArrowCursor);
    viewport()->update();
}

void GameView::updateGame() {
    viewport()->update(m_gameArea.toAlignedRect());
    const Buttons changed = m_input.held() ^ std::exchange(m_buttonsDrawnHeld, m_input.held());
    for (const ButtonName& each : buttonNames)
        if ((changed & each.button) != 0)
            viewport()->update(m_buttons.areaOf(commandOf(each.button)).toAlignedRect());
}

PointF GameView::toGame(QPointF inView) const {
    const QPointF place = (inView - m_gameArea.topLeft()) / gameScale();
    return {place.x(), place.y()};
}

void GameView::drawBackground(QPainter* painter, const QRectF& exposed) {
    if (m_game == nullptr)
        return;
    const double ratio = devicePixelRatioF();
    const double scale = gameScale() * ratio;
    const QRect whole(QPoint(0, 0), viewport()->size() * ratio + QSize(1, 1));
    const QRect area((m_gameArea.topLeft() * ratio).toPoint(), QSize(m_game->width, m_game->height) * scale);
    painter->save();
    useDevicePixels(*painter);

    for (const QRect& margin : QRegion(whole).subtracted(area))
        painter->fillRect(margin, QColor(0x04, 0x05, 0x0c));
    if (!m_gameArea.adjusted(-4, -4, 4, 4).contains(exposed)) {
        Picture margins;
        m_painters.margins(margins,
                           std::min(m_gameArea.left(), viewport()->width() - m_gameArea.right()) / gameScale());
        m_picturePainter.paint(*painter, margins, area.topLeft(), scale);
    }

    Picture picture;
    m_painters.game(picture);
    painter->setClipRect(area);
    m_picturePainter.paint(*painter, picture, area.topLeft(), scale);
    painter->setClipping(false);

    Picture buttons;
    m_buttons.draw(buttons, m_buttonsDrawnHeld);
    m_picturePainter.paint(*painter, buttons, {}, ratio);
    painter->restore();
}

void GameView::resizeEvent(QResizeEvent* event) {
    setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
    layOut();
}

void GameView::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    const std::optional<Command> command = m_keys.commandFor(event->key());
    if (command)
        m_input.hold(Device::Key, identityOf(*event), buttonsOf(*command));
    emit keyPressed(event->key(), command);
}

void GameView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        m_input.hold(Device::Key, identityOf(*event), 0);
}

void GameView::focusOutEvent(QFocusEvent* event) {
    QGraphicsView::focusOutEvent(event);
    m_input.releaseAll();
    emit focusLost(event->reason());
}

/// A key that the player has bound is the game's, even if a menu has it as a shortcut or a held Ctrl makes it one.
bool GameView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool bare = (key->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) == 0;
        if (m_keys.commandFor(key->key()) && (bare || (m_playing && m_keys.commandFor(Qt::Key_Control)))) {
            event->accept();
            return true;
        }
    }
    return QGraphicsView::event(event);
}

bool GameView::viewportEvent(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        handleMouse(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        handleTouch(*static_cast<QTouchEvent*>(event));
        break;
    case QEvent::TouchCancel:
        m_input.release(Device::Finger);
        break;
    default:
        return QGraphicsView::viewportEvent(event);
    }
    event->accept();
    return true;
}

bool GameView::pressScreenButton(Device device, int id, QPointF point, bool begins) {
    const std::optional<Command> command = m_buttons.commandAt(point);
    if (command)
        m_input.hold(device, id, buttonsOf(*command));
    if (command == Command::Pause && begins)
        emit keyPressed(0, command);
    return command.has_value();
}

void GameView::handleMouse(const QMouseEvent& event) {
    const bool down = event.buttons().testFlag(Qt::LeftButton);
    const bool begins = down && event.button() == Qt::LeftButton;
    if (begins || !down)
        m_mouseOnButtons = down && m_buttons.commandAt(event.position());
    if (m_mouseOnButtons && pressScreenButton(Device::Mouse, 0, event.position(), begins))
        return;
    const bool steers = m_playing && m_game->usesPointer && !m_mouseOnButtons;
    m_input.hold(Device::Mouse, 0, steers && down ? Fire : 0);
    if (steers)
        m_input.pointAt(toGame(event.position()));
    emit pointedAt(toGame(event.position()), begins);
}

void GameView::handleTouch(const QTouchEvent& event) {
    if (!std::exchange(m_touched, true))
        layOut();
    for (const QEventPoint& finger : event.points()) {
        const bool begins = finger.state() == QEventPoint::Pressed;
        if (finger.state() == QEventPoint::Stationary)
            continue;
        if (finger.state() == QEventPoint::Released) {
            m_input.hold(Device::Finger, finger.id(), 0);
        } else if (!pressScreenButton(Device::Finger, finger.id(), finger.position(), begins)) {
            const bool steers = m_playing && m_game->usesPointer;
            m_input.hold(Device::Finger, finger.id(), steers ? Fire : 0);
            const QPointF drag = (finger.globalPosition() - finger.globalLastPosition()) / gameScale();
            if (steers && !begins)
                m_input.dragBy({drag.x(), drag.y()});
            if (begins)
                emit pointedAt(toGame(finger.position()), true);
        }
    }
}

} // namespace sortie
