#include "tests/editor/view/editor_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QTest>
#include <QToolBar>

namespace sortie::test {

EditorWindow::EditorWindow(const Level& level) {
    document.reset(level);
    for (QMenu* menu : {editor.editMenu(), editor.viewMenu(), editor.levelMenu()})
        window.menuBar()->addMenu(menu);
    window.setCentralWidget(editor.page());
    window.resize(1280, 720);
    editor.setActive(true);
    window.show();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

QPoint EditorWindow::at(Cell cell) const {
    return canvas().positionOf(Pointer::inCell(cell).at).toPoint();
}

void EditorWindow::press(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    m_held = button;
    QTest::mousePress(canvas().viewport(), button, modifiers, at(cell));
}

void EditorWindow::moveTo(Cell cell, Qt::KeyboardModifiers modifiers) const {
    // QTest::mouseMove moves the real cursor when no button is down, and cannot hold a modifier.
    QMouseEvent move(QEvent::MouseMove, at(cell), canvas().viewport()->mapToGlobal(at(cell)), Qt::NoButton, m_held,
                     modifiers);
    QApplication::sendEvent(canvas().viewport(), &move);
}

void EditorWindow::release(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    m_held = Qt::NoButton;
    QTest::mouseRelease(canvas().viewport(), button, modifiers, at(cell));
}

void EditorWindow::drag(Cell from, Cell to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    press(from, button, modifiers);
    moveTo(to, modifiers);
    release(to, button, modifiers);
}

void EditorWindow::click(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    drag(cell, cell, button, modifiers);
}

void EditorWindow::wheel(int notches, QPoint position, Qt::KeyboardModifiers modifiers) const {
    QWheelEvent event(position, canvas().viewport()->mapToGlobal(position), {}, {0, notches * 120}, m_held, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(canvas().viewport(), &event);
}

void EditorWindow::key(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) const {
    for (int time = 0; time < times; ++time)
        QTest::keyClick(window.focusWidget(), key, modifiers);
}

void EditorWindow::shiftKeys(std::initializer_list<Qt::Key> keys) const {
    for (const Qt::Key key : keys)
        QTest::keyPress(window.focusWidget(), key, Qt::ShiftModifier);
    QTest::keyRelease(window.focusWidget(), Qt::Key_Shift);
}

void EditorWindow::answer(std::initializer_list<int> numbers) {
    QWidget* dialog = QApplication::activeModalWidget();
    QVERIFY(dialog != nullptr);
    QTRY_COMPARE(QApplication::activeWindow(), dialog);
    for (const int number : numbers) {
        QTest::keyClicks(dialog->focusWidget(), QString::number(number));
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Tab);
    }
    QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
    window.activateWindow();
    QTRY_COMPARE(QApplication::activeWindow(), &window);
}

void EditorWindow::clickToolButton(const QString& id) const {
    QTest::mouseClick(window.findChild<QToolBar*>()->widgetForAction(window.findChild<QAction*>(id)), Qt::LeftButton);
}

void EditorWindow::clickPalette(const QString& name) const {
    for (auto* button : window.findChild<QDockWidget*>("paletteDock")->findChildren<QAbstractButton*>())
        if (button->text() == name)
            QTest::mouseClick(button, Qt::LeftButton);
}

} // namespace sortie::test
