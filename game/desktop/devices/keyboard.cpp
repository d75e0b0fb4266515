#include "game/desktop/devices/keyboard.h"

#include "game/desktop/devices/key_layout.h"
#include "game/desktop/devices/x11_server.h"

#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>
#include <QTimer>
#include <QWindow>

namespace sortie {
namespace {

QWidget* keyTarget() {
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    return QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : QApplication::activeWindow();
}

/// Tab, and an arrow among a group of buttons, carry the focus along as they repeat.
bool mayRepeat(int key, const QWidget* pressedIn, const QWidget& target) {
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    return pressedIn == &target || key == Qt::Key_Tab || key == Qt::Key_Backtab ||
           (isArrow && pressedIn != nullptr && pressedIn->parent() == target.parent());
}

/// Qt offers a press that the program sends to the shortcuts first. The filter stops one that none of them took.
struct TrialPress : QKeyEvent {
    using QKeyEvent::QKeyEvent;
    bool passedShortcuts = false;
};

bool triggersShortcut(QWidget& target, QKeyCombination meaning, const QString& text, bool repeat) {
    TrialPress trial(QEvent::KeyPress, meaning.key(), meaning.keyboardModifiers(), text, repeat);
    QApplication::sendEvent(&target, &trial);
    return !trial.passedShortcuts;
}

/// A menu finds its entry by the text.
QString textFor(const QWidget& target, const QKeyEvent& event, Qt::Key meaning) {
    const bool isMenu =
        qobject_cast<const QMenu*>(&target) != nullptr || qobject_cast<const QMenuBar*>(&target) != nullptr;
    return isMenu && meaning != event.key() ? QString(QChar(static_cast<char16_t>(meaning))) : event.text();
}

/// A window manager hands the focus back to the dialog before, even if that one is closing too, and so to nobody. It
/// does that in its own time, which may be after the first request.
void reclaimFocus(const QPointer<QWidget>& under, int triesLeft = 20) {
    QTimer::singleShot(50, qApp, [under, triesLeft] {
        const QWindow* focused = QApplication::focusWindow();
        if (!under || !under->isVisible() || triesLeft == 0 || (focused != nullptr && focused->isVisible()))
            return;
        QWidget* front = QApplication::activeModalWidget();
        (front != nullptr ? front : under.data())->activateWindow();
        reclaimFocus(under, triesLeft - 1);
    });
}

QWidget* windowUnder(QWidget* widget) {
    const bool goesOn = widget->parentWidget() != nullptr && qobject_cast<QDialog*>(widget) != nullptr;
    return goesOn ? windowUnder(widget->parentWidget()->window()) : widget;
}

} // namespace

QWidget* rootOf(QWidget* widget) {
    return widget->parentWidget() != nullptr ? rootOf(widget->parentWidget()) : widget;
}

std::shared_ptr<Keyboard> Keyboard::shared() {
    static std::weak_ptr<Keyboard> known;
    std::shared_ptr<Keyboard> keyboard = known.expired() ? std::make_shared<Keyboard>() : known.lock();
    known = keyboard;
    return keyboard;
}

Keyboard::Keyboard() : m_repeatMarker(x11::markRepeats()) {
    qApp->installEventFilter(this);
}

bool Keyboard::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (auto* trial = dynamic_cast<TrialPress*>(event)) {
            trial->passedShortcuts = true;
            event->accept();
            return true;
        }
        return watched->isWindowType() && event->spontaneous() &&
               filterKey(*static_cast<QWindow*>(watched), *static_cast<QKeyEvent*>(event));
    case QEvent::Hide:
        if (auto* dialog = qobject_cast<QDialog*>(watched);
            dialog != nullptr && QApplication::applicationState() == Qt::ApplicationActive)
            reclaimFocus(windowUnder(dialog));
        return false;
    default:
        return false;
    }
}

/// A press comes twice: first to ask whether to skip the shortcuts, and then, if none took it, as itself.
bool Keyboard::filterKey(QWindow& window, QKeyEvent& event) {
    QWidget* target = keyTarget();
    if (target == nullptr)
        return false;
    const bool repeat = repeats(event);
    const QList<QKeyCombination> meanings = meaningsOf(event);
    const bool renamed = meanings.first() != event.keyCombination();

    if (event.type() != QEvent::KeyRelease) {
        QPointer<QWidget>& pressedIn = m_pressedIn[event.nativeScanCode()];
        if (!repeat)
            pressedIn = target;
        if (!mayRepeat(event.key(), pressedIn, *target) || (renamed && event.type() == QEvent::ShortcutOverride)) {
            event.accept();
            return true;
        }
    }
    if (event.type() == QEvent::ShortcutOverride)
        return false;
    if (event.type() == QEvent::KeyPress && meanings.size() > 1)
        for (const QKeyCombination meaning : meanings)
            if (triggersShortcut(*target, meaning, event.text(), repeat))
                return true;
    if (!renamed && repeat == event.isAutoRepeat())
        return false;

    const QKeyCombination meaning = meanings.first();
    QKeyEvent mended(event.type(), meaning.key(), meaning.keyboardModifiers(), event.nativeScanCode(),
                     event.nativeVirtualKey(), event.nativeModifiers(), textFor(*target, event, meaning.key()), repeat);
    mended.setTimestamp(event.timestamp());
    QApplication::sendEvent(&window, &mended);
    return true;
}

bool Keyboard::repeats(const QKeyEvent& event) const {
    return m_repeatMarker ? (event.nativeModifiers() & x11::repeatMark) != 0 : event.isAutoRepeat();
}

} // namespace sortie
