#include "tests/editor/view/editor_window.h"
#include "tests/support/test_support.h"

#include <QApplication>
#include <QMenu>

using namespace sortie;
using test::EditorWindow;

namespace {

/// No two neighbouring columns are alike, so the first that changes shows where an edit was made.
Level pigeonsAndTanks() {
    Level level(400);
    for (int column = 0; column < level.columns(); ++column)
        level.set({column, 5}, column % 2 == 0 ? Glyph::Pigeon : Glyph::Tank);
    level.set({0, 1}, markerGlyph(1));
    level.set({225, 1}, markerGlyph(2));
    return level;
}

/// With the cursor left in column 222, and the mouse over 230.
struct PointingUser : EditorWindow {
    PointingUser() : EditorWindow(pigeonsAndTanks()) {
        QObject::connect(&editor, &Editor::testFlightRequested, [this](const Setup& setup) { flight = setup; });
        editor.goToCell({222, 5});
        moveTo({230, 5});
    }

    void mouseLeaves() const {
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(canvas().viewport(), &leave);
    }
    void trigger(const char* name) const { window.findChild<QAction*>(name)->trigger(); }

    /// Runs a command, and gives the first column that it changed.
    int columnChangedBy(const char* name) {
        const Level before = level();
        trigger(name);
        if (QApplication::activeModalWidget() != nullptr) {
            mouseLeaves();
            answer({3});
        }
        int column = 0;
        while (column < before.columns() && std::ranges::equal(before.column(column), level().column(column)))
            ++column;
        return column;
    }

    Setup flight;
};

} // namespace

/// Every command that acts "here" agrees on where that is.
class HereTest : public QObject {
    Q_OBJECT

    static void expectEditsAt(int column, const std::function<void(PointingUser&)>& prepare) {
        for (const char* edit : {"insert-columns", "insert-many", "delete-columns", "delete"}) {
            PointingUser user;
            prepare(user);
            QCOMPARE(edit + QString::number(user.columnChangedBy(edit)), edit + QString::number(column));
            QVERIFY(user.canvas().viewport()->rect().contains(user.at({column, 5})));
        }
    }

    static void expectAllAt(int column, const std::function<void(PointingUser&)>& prepare) {
        expectEditsAt(column, prepare);
        PointingUser user;
        prepare(user);
        user.trigger("fly-here");
        QCOMPARE(user.flight.startCell, (Cell{column, 5}));
        user.trigger("fly-stage");
        QCOMPARE(user.flight.marker, column >= 225 ? 2 : 1);
    }

    static void select(PointingUser& user, int column) {
        user.canvas().toolbox().setTool(Tool::Select);
        user.canvas().toolbox().select({column, 5, column, 5});
    }

private slots:
    void underTheMouse() {
        expectAllAt(230, [](PointingUser&) {});
    }

    void atTheCursorOnceTheMouseHasGoneToTheToolBar() {
        expectAllAt(222, [](PointingUser& user) { user.mouseLeaves(); });
    }

    void underAStillMouseWhenKeysOpenAMenu() {
        expectAllAt(230, [](PointingUser& user) {
            user.editor.levelMenu()->popup({});
            user.mouseLeaves();
            user.editor.levelMenu()->close();
        });
    }

    void underAStillMouseAfterATestFlight() {
        expectAllAt(230, [](PointingUser& user) {
            user.editor.page()->hide();
            user.mouseLeaves();
            user.editor.page()->show();
        });
    }

    void atTheSelectionWhichComesIntoView() {
        expectEditsAt(20, [](PointingUser& user) { select(user, 20); });
    }

    void whereAJumpWentDespiteASelectionLeftBehind() {
        expectAllAt(100, [](PointingUser& user) {
            select(user, 230);
            user.editor.goToCell({100, 5});
        });
    }

    void atARightClickOutsideTheSelection() {
        expectAllAt(228, [](PointingUser& user) {
            select(user, 220);
            QTest::mouseClick(user.canvas().viewport(), Qt::RightButton, {}, user.at({228, 5}));
            user.mouseLeaves();
            QApplication::activePopupWidget()->close();
        });
    }
};

SORTIE_TEST(HereTest)
#include "here_test.moc"
