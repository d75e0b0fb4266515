#include "app/window/controller_router.h"

#include "game/desktop/devices/keyboard.h"
#include "game/desktop/view/game_host.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>

namespace sortie {
namespace {

/// Up and down walk through a list or from one control to the next; left and right change a control.
Qt::Key keyFor(Command command, const QWidget* target) {
    const bool isList =
        QApplication::activePopupWidget() != nullptr || qobject_cast<const QAbstractScrollArea*>(target) != nullptr;
    const bool counts = qobject_cast<const QAbstractSpinBox*>(target) != nullptr;
    const bool opensBySpace =
        qobject_cast<const QAbstractButton*>(target) != nullptr || qobject_cast<const QComboBox*>(target) != nullptr;
    switch (command) {
    case Command::Up:
        return isList ? Qt::Key_Up : Qt::Key_Backtab;
    case Command::Down:
        return isList ? Qt::Key_Down : Qt::Key_Tab;
    case Command::Left:
        return counts ? Qt::Key_Down : Qt::Key_Left;
    case Command::Right:
        return counts ? Qt::Key_Up : Qt::Key_Right;
    case Command::Fire:
        return opensBySpace ? Qt::Key_Space : Qt::Key_Return;
    case Command::Start:
        return Qt::Key_Return;
    default:
        return Qt::Key_Escape;
    }
}

} // namespace

ControllerRouter::ControllerRouter(GameHost& host) : m_host(host) {
    // Queued, since what a button chooses may open a dialog, which must go on hearing the controllers.
    connect(&m_controllers, &Controllers::changed, this, &ControllerRouter::route, Qt::QueuedConnection);
    connect(&m_controllers, &Controllers::connectionChanged, this, [this](bool connected) {
        if (!connected)
            m_host.setPaused(true);
    });
    connect(&host, &GameHost::changed, this, &ControllerRouter::attend);
}

void ControllerRouter::setListening(bool listening) {
    m_listening = listening;
    attend();
}

void ControllerRouter::attend() {
    using enum Controllers::Attention;
    const bool playing = m_host.state().isLive();
    m_controllers.setAttention(!m_listening || m_host.state().scene == Scene::None ? None : playing ? Play : Menus);
}

void ControllerRouter::route(Command command, bool held) {
    QWidget* front = QApplication::activePopupWidget();
    if (front == nullptr)
        front = QApplication::activeModalWidget();
    if (front == nullptr)
        front = QApplication::activeWindow();

    if (!held || front == m_host.window()) {
        m_host.act(&Flow::controllerChanged, command, held);
    } else if (front != nullptr && rootOf(front) == m_host.window()) {
        // Every window hears the controllers, and each answers only for its own menus and dialogs.
        QWidget* target = front->focusWidget() != nullptr ? front->focusWidget() : front;
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
            QApplication::postEvent(target, new QKeyEvent(type, keyFor(command, target), Qt::NoModifier));
    }
}

} // namespace sortie
