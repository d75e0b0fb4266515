#pragma once

#include "editor/check/flight_check_ui.h"
#include "editor/model/starter_level.h"

#include <QAbstractButton>
#include <QAction>
#include <QLabel>
#include <QMainWindow>
#include <QTest>
#include <QTreeWidget>

namespace sortie::test {

/// For what should come at once, on a machine that may be busy or sanitising.
inline constexpr int patienceMs = 60'000;

/// Flat ground, with markers 1 and 2 in columns 0 and 60.
inline Level twoStages() {
    Level level = starterLevel();
    level.resize(90, playRows);
    level.set({60, 5}, markerGlyph(2));
    return level;
}

/// Flat ground with plenty of tanks, which takes seconds to check.
inline Level longCourse() {
    Level level(20'000);
    for (int column = 0; column < level.columns(); ++column) {
        level.set({column, playRows - 1}, Glyph::Ground);
        if (column % 12 == 11)
            level.set({column, playRows - 2}, Glyph::Tank);
    }
    level.set({0, 5}, markerGlyph(1));
    return level;
}

/// A window with a real editor and its flight check, both active.
struct CheckRig {
    explicit CheckRig(Level level = twoStages(), bool shown = true) {
        document.reset(std::move(level));
        window.setCentralWidget(editor.page());
        window.resize(1280, 720);
        editor.setActive(true);
        check->setActive(true);
        window.setVisible(shown);
    }

    void fill(Cell first, Cell last, Glyph glyph = Glyph::Ground) {
        document.edit({}, [&](LevelEdit& edit) {
            for (int column = first.column; column <= last.column; ++column)
                for (int row = first.row; row <= last.row; ++row)
                    edit.set({column, row}, glyph);
        });
    }
    void buildWall(int column) { fill({column, 0}, {column, playRows - 1}); }

    CheckRunner::State state() const { return check->runner().state(); }
    [[nodiscard]] bool waitFor(CheckRunner::State wanted) const {
        return QTest::qWaitFor([&] { return state() == wanted; }, patienceMs);
    }
    [[nodiscard]] bool waitForRoute() const {
        return QTest::qWaitFor([&] { return check->chosen().isLogCurrent(); }, patienceMs);
    }
    [[nodiscard]] bool waitForShading() const {
        return QTest::qWaitFor([&] { return check->reach().isCurrent(); }, patienceMs);
    }

    QAbstractButton* button(const char* name) const { return window.findChild<QAbstractButton*>(name); }
    QAction* action(const char* name) const { return window.findChild<QAction*>(name); }
    QString label(const char* name) const { return window.findChild<QLabel*>(name)->text(); }
    QTreeWidget* stages() const { return window.findChild<QTreeWidget*>("checkStages"); }
    QString row(int index) const {
        const QTreeWidgetItem* item = stages()->topLevelItem(index);
        return QStringList{item->text(0), item->text(1), item->text(2)}.join('|');
    }
    void clickRow(int index) const {
        QTest::mouseClick(stages()->viewport(), Qt::LeftButton, {},
                          stages()->visualItemRect(stages()->topLevelItem(index)).center());
    }
    /// What the canvas shows of a cell, which must be in view.
    QImage pictureOf(Cell cell) const {
        return editor.canvas().viewport()->grab(editor.canvas().levelView().rectOf(cell)).toImage();
    }

    Document document;
    QMainWindow window;
    Editor editor{document, window};
    std::unique_ptr<FlightCheck> check = std::make_unique<FlightCheck>(document, editor);
};

} // namespace sortie::test
