#pragma once

#include "editor/view/editor.h"

#include <QMainWindow>

namespace sortie::test {

/// An editor in a window of 1280 x 720, and a hand to work it with.
class EditorWindow {
public:
    explicit EditorWindow(const Level& level);

    const Level& level() const { return document.level(); }
    Canvas& canvas() const { return editor.canvas(); }
    int steps() { return document.undoStack().index(); }

    /// The middle of a cell, in the canvas's viewport.
    QPoint at(Cell cell) const;
    void press(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void moveTo(Cell cell, Qt::KeyboardModifiers modifiers = {}) const;
    void release(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void wheel(int notches, QPoint position, Qt::KeyboardModifiers modifiers = {}) const;

    /// Goes to the widget that has the focus, or to a shortcut.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1) const;
    /// Holds Shift over all of the keys.
    void shiftKeys(std::initializer_list<Qt::Key> keys) const;
    /// Types into the dialog that is open, with Tab between the numbers, and accepts it.
    void answer(std::initializer_list<int> numbers);
    void clickToolButton(const QString& id) const;
    void clickPalette(const QString& name) const;

    Document document;
    QMainWindow window;
    Editor editor{document, window};

private:
    Qt::MouseButton m_held = Qt::NoButton;
};

} // namespace sortie::test
