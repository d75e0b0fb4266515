#include "editor/model/starter_level.h"
#include "editor/view/palette_panel.h"
#include "editor/view/problems_panel.h"
#include "game/desktop/text/translation.h"
#include "tests/editor/view/editor_window.h"
#include "tests/support/test_support.h"

#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QToolBar>
#include <QTreeWidget>
#include <QUndoView>

using namespace sortie;
using test::EditorWindow;

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void everythingFitsASmallScreen() {
        EditorWindow ui(wideStarterLevel());
        QCOMPARE(ui.window.size(), QSize(1280, 720));
        QCOMPARE(ui.canvas().verticalScrollBar()->maximum(), 0);
        QVERIFY(ui.canvas().zoom() >= 1);
        for (const auto* panel : ui.window.findChildren<QScrollArea*>())
            QCOMPARE(panel->verticalScrollBar()->maximum(), 0);
        const auto* bar = ui.window.findChild<QToolBar*>();
        for (QAction* action : bar->actions())
            QVERIFY(bar->widgetForAction(action)->isVisible() && (action->isSeparator() || !action->icon().isNull()));
    }

    void everyToolAndGlyphHasAKeyOfItsOwn() {
        EditorWindow ui(wideStarterLevel());
        for (const Tool* tool : toolBarTools) {
            ui.key(static_cast<Qt::Key>(tool->key));
            QCOMPARE(ui.canvas().toolbox().tool(), *tool);
        }
        for (const GlyphInfo& info : glyphTable()) {
            ui.key(keyOf(info)[0].key(), keyOf(info)[0].keyboardModifiers());
            QCOMPARE(ui.canvas().toolbox().glyph(), info.glyph);
        }
        QList<QKeySequence> keys;
        for (const QAction* action : ui.window.actions())
            keys += action->shortcuts();
        for (const QKeySequence& key : keys)
            QVERIFY2(key.isEmpty() || keys.count(key) == 1, qPrintable(key.toString()));
        ui.key(Qt::Key_Question);
        QCOMPARE(ui.window.findChild<QTreeWidget*>()->findItems("Ctrl+G", Qt::MatchRecursive, 1).size(), 1);
    }

    void typingANameIsOneStepAndPicksNoTools() {
        EditorWindow ui(starterLevel());
        auto* name = ui.window.findChild<QLineEdit*>("name");
        name->setFocus();
        QTest::keyClicks(name, "big run");
        QCOMPARE(ui.level().settings.name, "big run");
        QCOMPARE(ui.canvas().toolbox().tool(), Tool::Skyline);
        ui.key(Qt::Key_Return);
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(name->text().isEmpty() && !ui.document.isModified());
    }

    void aProblemAppearsAndAClickGoesToIt() {
        Level level = starterLevel();
        level.set({110, 3}, Glyph::Tank);
        EditorWindow ui(level);
        auto* problems = ui.window.findChild<ProblemsPanel*>();
        QTRY_COMPARE(problems->problemCount(), 1);
        QVERIFY(problems->item(0)->text().startsWith("Column 111: This target floats"));
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualItemRect(problems->item(0)).center());
        QVERIFY(ui.canvas().viewport()->rect().contains(ui.at({110, 3})));
        QCOMPARE(ui.window.findChild<QLabel*>("place")->text(), "Stage 1, column 111, row 4");
        ui.key(Qt::Key_End);
        ui.key(Qt::Key_F8);
        ui.key(Qt::Key_Delete);
        QTRY_COMPARE(problems->problemCount(), 0);
    }

    void whatAPasteWasTakenForIsListed() {
        EditorWindow ui(starterLevel());
        auto* problems = ui.window.findChild<ProblemsPanel*>();
        QGuiApplication::clipboard()->setText("■■\n\nＭ\n■■\n");
        ui.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(problems->item(0)->text(),
                 "Pasted text: Empty lines are taken for rows of sky: 1 in all, from line 2 on.");
        QGuiApplication::clipboard()->setText("■■\n");
        ui.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(!problems->item(0)->text().startsWith("Pasted"));
    }

    void theHistoryGoesBackToAStep() {
        EditorWindow ui(starterLevel());
        ui.click({5, 8});
        ui.click({15, 8});
        auto* history = ui.window.findChild<QUndoView*>();
        ui.window.findChild<QDockWidget*>("historyDock")->raise();
        QTRY_COMPARE(history->model()->rowCount(), 3);
        QCOMPARE(ui.steps(), 2);
        QTest::keyClick(history, Qt::Key_Home);
        QVERIFY(ui.level() == starterLevel());
    }

    void testFlightsStartWhereAskedAndChangeNothing() {
        EditorWindow ui(starterLevel());
        std::vector<Setup> flights;
        connect(&ui.editor, &Editor::testFlightRequested, this, [&](const Setup& setup) { flights.push_back(setup); });
        ui.key(Qt::Key_2);
        ui.press({10, 4});
        ui.key(Qt::Key_F5);
        ui.release({10, 4});
        ui.moveTo({20, 6});
        ui.key(Qt::Key_F5, Qt::ShiftModifier);
        ui.key(Qt::Key_F6);
        QCOMPARE(flights.size(), 3U);
        QVERIFY(*flights[0].level == ui.level() && flights[0].marker == 1 && !flights[0].startCell);
        QCOMPARE(flights[1].marker, 2);
        QCOMPARE(flights[2].startCell, (Cell{20, 6}));
        QCOMPARE(ui.steps(), 1);
    }

    void aFlightIsDrawnWithoutItsRestarts() {
        EditorWindow ui(starterLevel());
        const auto pixelAt = [&](double x, double y) {
            // The line runs through the middle of the ship's body.
            const QPointF place = ui.canvas().positionOf({(x + 45) / cellWidth, (y + 12) / cellHeight});
            return ui.canvas().viewport()->grab().toImage().pixelColor(place.toPoint());
        };
        ui.editor.showFlight({{{{{345, 62}, {357, 62}}}, {{{157, 262}}}}, {{545, 112}}});
        // Its edges are smoothed, so the yellow is seldom pure.
        QVERIFY(pixelAt(306, 50).red() > 200 && pixelAt(306, 50).green() > 170 && pixelAt(306, 50).blue() < 110);
        QCOMPARE(pixelAt(500, 100), QColor(225, 30, 50));
        QVERIFY(pixelAt(212, 150).red() < 100);
        ui.document.reset(starterLevel());
        QVERIFY(pixelAt(306, 50).red() < 100);
    }

    void anInactiveEditorHidesAndClaimsNoKeys() {
        EditorWindow ui(starterLevel());
        const QDockWidget* added = ui.editor.addDock("newDock", verbatim("New"), new QListWidget);
        ui.canvas().scrollTo(40.5);
        QCoreApplication::processEvents();
        const QPoint before = ui.at({50, 5});
        const QRect dockBefore = added->geometry();
        ui.editor.setActive(false);
        QCoreApplication::processEvents();
        ui.key(Qt::Key_Z);
        QCOMPARE(ui.canvas().toolbox().glyph(), Glyph::Ground);
        for (const QDockWidget* dock : ui.window.findChildren<QDockWidget*>())
            QVERIFY(!dock->isVisible());
        ui.editor.setActive(true);
        QCoreApplication::processEvents();
        QCOMPARE(ui.at({50, 5}), before);
        QCOMPARE(added->geometry(), dockBefore);
    }

    void aPanelThatTheSavedLayoutLacksJoinsItsUsualTabs() {
        {
            EditorWindow ui(starterLevel());
            ui.window.findChild<QDockWidget*>("stagesDock")->setObjectName("gone");
            ui.editor.saveLayout();
        }
        EditorWindow ui(starterLevel());
        auto* level = ui.window.findChild<QDockWidget*>("levelDock");
        QVERIFY(ui.window.tabifiedDockWidgets(level).contains(ui.window.findChild<QDockWidget*>("stagesDock")));
        QVERIFY(!level->visibleRegion().isEmpty());
    }

    void docksAreRememberedWhenTheProgramClosesInAGame() {
        {
            EditorWindow ui(starterLevel());
            ui.window.findChild<QDockWidget*>("levelDock")->close();
            ui.window.addDockWidget(Qt::RightDockWidgetArea, ui.window.findChild<QDockWidget*>("paletteDock"));
            ui.editor.setActive(false);
            ui.editor.saveLayout();
        }
        EditorWindow ui(starterLevel());
        auto* palette = ui.window.findChild<QDockWidget*>("paletteDock");
        auto* level = ui.window.findChild<QDockWidget*>("levelDock");
        QVERIFY(palette->isVisible() && !level->isVisible());
        QCOMPARE(ui.window.dockWidgetArea(palette), Qt::RightDockWidgetArea);
        QVERIFY(ui.editor.addDock("newDock", verbatim("New"), new QWidget)->isVisible());
        ui.window.findChild<QAction*>("reset-layout")->trigger();
        QVERIFY(level->isVisible());
        QCOMPARE(ui.window.dockWidgetArea(palette), Qt::LeftDockWidgetArea);
    }
};

SORTIE_TEST(EditorTest)
#include "editor_test.moc"
