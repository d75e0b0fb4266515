#include "editor/model/starter_level.h"
#include "editor/view/minimap.h"
#include "editor/view/ruler.h"
#include "tests/editor/view/editor_window.h"
#include "tests/support/test_support.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMessageBox>
#include <QScrollBar>

using namespace sortie;
using test::EditorWindow;

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void theWheelScrollsAndWithCtrlZoomsAboutThePointer() {
        EditorWindow ui(starterLevel());
        ui.wheel(-5, {});
        QCOMPARE(ui.canvas().horizontalScrollBar()->value(), 600);
        const QPoint position = ui.at({30, 9});
        const double zoom = ui.canvas().zoom();
        ui.wheel(3, position, Qt::ControlModifier);
        QVERIFY(ui.canvas().zoom() > 2 * zoom);
        QVERIFY((ui.at({30, 9}) - position).manhattanLength() <= 4);
        ui.key(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(ui.canvas().zoom(), zoom);
    }

    void theMiddleButtonAndSpacePanWithoutPainting() {
        EditorWindow ui(starterLevel());
        ui.press({20, 5}, Qt::MiddleButton);
        ui.moveTo({10, 5});
        ui.release({20, 5}, Qt::MiddleButton);
        QTest::keyPress(&ui.canvas(), Qt::Key_Space);
        ui.press({30, 5});
        ui.moveTo({25, 5});
        QCOMPARE(qRound(ui.canvas().cellsAt({}).x), 15);
        QCOMPARE(ui.steps(), 0);
    }

    void theMinimapReachesTheEndOfTheLongestLevel() {
        EditorWindow ui{Level(maxColumns)};
        auto* minimap = ui.window.findChild<Minimap*>();
        QTest::mousePress(minimap, Qt::LeftButton, {}, minimap->rect().center());
        QVERIFY(std::abs(ui.canvas().cellsAt({}).x - maxColumns / 2.0) < 1000);
        QTest::mouseMove(minimap, {minimap->width() + 20, 5});
        QTest::mouseRelease(minimap, Qt::LeftButton);
        ui.key(Qt::Key_D);
        ui.click({maxColumns - 1, 4});
        QVERIFY(ui.canvas().viewport()->rect().contains(ui.at({maxColumns - 1, 4})));
        QCOMPARE(ui.level().at({maxColumns - 1, 4}), Glyph::Wall);
    }

    void theRulerSelectsColumnsForItsMenu() {
        EditorWindow ui(starterLevel());
        auto* ruler = ui.window.findChild<Ruler*>();
        QTest::mousePress(ruler, Qt::LeftButton, {}, {ui.at({8, 0}).x(), 5});
        QTest::mouseMove(ruler, {ui.at({5, 0}).x(), 5});
        QTest::mouseRelease(ruler, Qt::LeftButton);
        QTest::mouseClick(ruler, Qt::RightButton, {}, {ui.at({6, 0}).x(), 5});
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(ui.window.findChild<QAction*>("delete-columns")).center());
        QCOMPARE(ui.level().columns(), starterLevel().columns() - 4);
    }

    void goesToAColumnOrAStage() {
        EditorWindow ui(starterLevel());
        ui.key(Qt::Key_L, Qt::ControlModifier);
        ui.answer({100});
        QCOMPARE(ui.canvas().toolbox().cell().column, 99);
        QVERIFY(ui.canvas().viewport()->rect().contains(ui.at({99, 5})));
        ui.key(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(ui.canvas().toolbox().cell(), *ui.document.stages().marker(1));
        QCOMPARE(ui.canvas().horizontalScrollBar()->value(), 0);
    }

    void theCursorIsNeverLeftOutOfSight() {
        EditorWindow ui(starterLevel());
        ui.canvas().horizontalScrollBar()->setValue(2000);
        QVERIFY(ui.canvas().viewport()->rect().contains(ui.at(ui.canvas().toolbox().cell())));
        ui.key(Qt::Key_Up);
        QVERIFY(ui.canvas().horizontalScrollBar()->value() > 1900);
    }

    void hoveringPreviewsWithoutEditing() {
        EditorWindow ui(starterLevel());
        const auto groundAt = [&](Cell cell) { return ui.canvas().viewport()->grab().toImage().pixel(ui.at(cell)); };
        const QRgb before = groundAt({10, 13});
        ui.key(Qt::Key_M);
        ui.moveTo({10, 2});
        QVERIFY(groundAt({10, 13}) != before);
        QVERIFY(ui.level() == starterLevel());
    }

    void rowsGoToAndFromTheClipboardAsText() {
        EditorWindow ui(test::levelEndingWith({U".Ｍ....", U"▲■...."}));
        ui.key(Qt::Key_R);
        ui.drag({0, 14}, {1, 15});
        ui.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "\u3000Ｍ\n▲■\n");
        ui.key(Qt::Key_V, Qt::ControlModifier);
        ui.key(Qt::Key_X);
        ui.click({4, 14});
        QApplication::clipboard()->setText("1 F");
        ui.key(Qt::Key_V, Qt::ControlModifier);
        ui.click({0, 15});
        QVERIFY(ui.level() == test::levelEndingWith({U"....Ｍ.", U"１.Ｆ.■△"}));
    }

    void anyCopiedCellsPasteBackAlike() {
        for (const std::u32string_view row : {U"...", U"★☆x", U"#..", U"//■"}) {
            EditorWindow ui(test::levelEndingWith({row, U"■■■"}));
            ui.key(Qt::Key_R);
            ui.drag({0, 14}, {2, 14});
            ui.key(Qt::Key_C, Qt::ControlModifier);
            ui.key(Qt::Key_V, Qt::ControlModifier);
            ui.click({0, 15});
            QVERIFY2(ui.level() == test::levelEndingWith({row, row}), qPrintable(QApplication::clipboard()->text()));
        }
    }

    void proseIsNotPasted() {
        EditorWindow ui(starterLevel());
        QApplication::clipboard()->setText("The quick brown fox jumps over the lazy dog");
        ui.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(ui.window.findChild<QMessageBox*>()->text().startsWith("The clipboard does not hold terrain."));
        QCOMPARE(ui.canvas().toolbox().tool(), Tool::Skyline);
    }

    void theKeyboardSelectsAndMoves() {
        EditorWindow ui(test::levelEndingWith({U"●○.."}));
        ui.editor.goToCell({0, 15});
        ui.key(Qt::Key_R);
        ui.shiftKeys({Qt::Key_Right});
        ui.key(Qt::Key_Right, Qt::AltModifier, 2);
        ui.key(Qt::Key_Up, Qt::AltModifier);
        QVERIFY(ui.level() == test::levelEndingWith({U"..●○", U"...."}));
    }

    void undoInMidDragTakesBackOnlyThatDrag() {
        EditorWindow ui(starterLevel());
        ui.click({5, 8});
        const Level afterFirst = ui.level();
        ui.key(Qt::Key_P);
        ui.press({10, 2});
        ui.moveTo({14, 4});
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        ui.release({15, 5});
        QVERIFY(ui.level() == afterFirst);
    }
};

SORTIE_TEST(CanvasTest)
#include "canvas_test.moc"
