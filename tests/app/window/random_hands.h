#pragma once

#include "game/core/random.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QMouseEvent>
#include <QPointer>
#include <QTest>

#include <array>

namespace sortie::test {

/// Works the keyboard and the mouse at random.
class RandomHands {
public:
    explicit RandomHands(std::uint32_t seed) : random(seed) {}

    template <typename List>
    auto anyOf(const List& list) {
        return *(std::begin(list) + random.between(0, static_cast<int>(std::size(list)) - 1));
    }

    void pressAnyKey(QWidget* target) {
        static constexpr std::array special{Qt::Key_Up,    Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Right,
                                            Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete,
                                            Qt::Key_Home,  Qt::Key_End,    Qt::Key_1,      Qt::Key_2};
        const int key = random.percent(50) ? anyOf(special) : random.between(Qt::Key_A, Qt::Key_Z);
        const QTest::KeyAction action = anyOf(std::array{QTest::Click, QTest::Click, QTest::Press, QTest::Release});
        if (target != nullptr)
            QTest::keyEvent(action, target, static_cast<Qt::Key>(key),
                            random.percent(15) ? Qt::ShiftModifier : Qt::NoModifier);
    }

    /// One event, so that everything else can also happen in the middle of a drag.
    void useTheMouse(QWidget* target) {
        const int x = random.between(-30, target->width() + 30);
        const QPointF place(x, random.between(-30, target->height() + 30));
        const Qt::MouseButton button =
            random.percent(40)
                ? Qt::NoButton
                : anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
        m_buttons ^= button;
        send(*target,
             button == Qt::NoButton       ? QEvent::MouseMove
             : m_buttons.testFlag(button) ? QEvent::MouseButtonPress
                                          : QEvent::MouseButtonRelease,
             place, button, m_buttons,
             anyOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}));
    }

    void clickAnywhereOn(QWidget* widget) {
        const QPointer<QWidget> target(widget);
        const int x = random.between(0, std::max(target->width() - 1, 0));
        const QPointF place(x, random.between(0, std::max(target->height() - 1, 0)));
        send(*target, QEvent::MouseButtonPress, place, Qt::LeftButton, Qt::LeftButton);
        if (target)
            send(*target, QEvent::MouseButtonRelease, place, Qt::LeftButton, Qt::NoButton);
    }

    /// Clicks one of the controls in it, and perhaps types there. False if it shows none.
    bool useAnyControlIn(QWidget& panel) {
        QList<QWidget*> controls = panel.findChildren<QWidget*>() << &panel;
        controls.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->focusPolicy() == Qt::NoFocus;
        });
        if (controls.isEmpty())
            return false;
        const QPointer<QWidget> control = anyOf(controls);
        const auto* list = qobject_cast<QAbstractScrollArea*>(control);
        clickAnywhereOn(list != nullptr ? list->viewport() : control.get());
        for (int keys = random.between(0, 2); keys > 0 && control && !QApplication::activePopupWidget(); --keys)
            pressAnyKey(control);
        return true;
    }

    Random random;

private:
    static void send(QWidget& target, QEvent::Type type, QPointF place, Qt::MouseButton button, Qt::MouseButtons held,
                     Qt::KeyboardModifiers modifiers = {}) {
        QMouseEvent event(type, place, target.mapToGlobal(place), button, held, modifiers);
        QApplication::sendEvent(&target, &event);
    }

    Qt::MouseButtons m_buttons;
};

} // namespace sortie::test
