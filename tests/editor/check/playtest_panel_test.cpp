#include "tests/editor/check/check_rig.h"

#include <QDockWidget>
#include <QListWidget>

using namespace sortie;

class PlaytestPanelTest : public QObject {
    Q_OBJECT

    static bool playersAreDone(const test::CheckRig& rig) {
        return rig.waitFor(CheckRunner::State::Done) &&
               QTest::qWaitFor([&] { return !rig.check->players().isBusy(); }, test::patienceMs);
    }

    static QTreeWidgetItem& rowOf(const test::CheckRig& rig, int index) {
        return *rig.window.findChild<QTreeWidget*>("playtestStages")->topLevelItem(index);
    }

private slots:
    void init() { QSettings().clear(); }

    void showsRatesAndTheWorstPlaceWithATypicalCrash() {
        test::CheckRig rig;
        rig.buildWall(22);
        QVERIFY(playersAreDone(rig));
        QCOMPARE(rowOf(rig, 0).text(2), "0%");
        QVERIFY(rowOf(rig, 1).text(2).chopped(1).toInt() >= 98);
        QVERIFY(rowOf(rig, 0).text(4) != rowOf(rig, 1).text(4));

        rig.action("worst-place")->trigger();
        const Cell worst = rig.editor.canvas().toolbox().cell();
        QVERIFY(worst.column >= 19 && worst.column <= 22);
        rig.action("route")->trigger();
        const QImage heated = rig.pictureOf(worst);
        rig.action("crashes")->trigger();
        QVERIFY(rig.pictureOf(worst) != heated);

        std::optional<int> ticksToCrash;
        connect(rig.check.get(), &FlightCheck::watchRequested, this, [&](const Replay& replay, int fromTick) {
            scramble::Scramble game(replay.setup);
            for (InputTape tape(replay.inputs); game.deaths() == 0;)
                game.step(tape.next().value());
            ticksToCrash = game.tick() - fromTick;
        });
        rig.action("watch-crash")->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(ticksToCrash, std::optional(2 * ticksPerSecond), test::patienceMs);
    }

    void anEditRedoesOnlyTheStagesThatItCanAffect() {
        test::CheckRig rig;
        QVERIFY(playersAreDone(rig));
        const PlaytestRunner& players = rig.check->players();
        const playtest::StageResult second = players.stage(2)->result;
        rig.buildWall(22);
        QVERIFY(!players.stage(1)->current && !players.stage(2)->current);
        bool secondWasRedone = false;
        connect(&players, &PlaytestRunner::changed, this, [&] { secondWasRedone |= !players.stage(2)->complete; });
        QVERIFY(playersAreDone(rig));
        QVERIFY(!secondWasRedone && players.stage(2)->current && players.stage(2)->result == second);
        QCOMPARE(playtest::passRateOf(players.stage(1)->result), 0);
    }

    void anUnfairRestartIsAProblemUntilItIsMended() {
        test::CheckRig rig;
        rig.buildWall(65);
        QVERIFY(playersAreDone(rig));
        const auto* problems = rig.window.findChild<QListWidget*>();
        const auto listed = [&] { return !problems->findItems("two seconds", Qt::MatchContains).isEmpty(); };
        QVERIFY(listed());
        rig.document.undoStack().undo();
        QVERIFY(!listed());
    }

    void oneSwitchClearsTheGrid() {
        test::CheckRig rig;
        rig.buildWall(22);
        rig.button("overlaysButton")->click();
        const QImage bare = rig.pictureOf({21, 5});
        rig.editor.showFlight({.passes = {{}}, .crashes = {cornerOf({21, 5}) + Point{14, 16}}});
        QVERIFY(playersAreDone(rig) && rig.waitForRoute());
        QVERIFY(!rig.window.findChild<QWidget*>("crashLegend")->isEnabled());
        QCOMPARE(rig.pictureOf({21, 5}), bare);
        rig.button("overlaysButton")->click();
        QVERIFY(rig.waitForShading());
        QVERIFY(rig.pictureOf({21, 5}) != bare);
    }

    void anUnfinishedLevelStillHasAVerdictAndAFlightForItsFirstStage() {
        Level level = test::longCourse();
        level.resize(60, playRows);
        level.resize(500, playRows);
        level.set({50, 5}, markerGlyph(2));
        const test::CheckRig rig(level);
        QVERIFY(rig.waitFor(CheckRunner::State::Done));
        QCOMPARE(rig.row(0), "1|Clearable|Trouble later");
        QCOMPARE(rig.row(1), "2|Impossible|Out of fuel");
        QCOMPARE(rig.check->chosen().marker(), 1);
        QVERIFY(rig.waitForRoute());
        QVERIFY(rig.check->chosen().log()->passes.front().route.back().x > 50 * cellWidth);
    }

    void theFlightShownIsOneThatComesIntoView() {
        Level level = test::twoStages();
        level.resize(200, playRows);
        test::CheckRig rig(level);
        rig.buildWall(22);
        QVERIFY(rig.waitFor(CheckRunner::State::Done));
        const auto chosenAt = [&](int column) {
            rig.editor.canvas().scrollTo(column);
            return rig.check->chosen().marker();
        };
        QCOMPARE(chosenAt(10), 1);
        QCOMPARE(chosenAt(70), 2);
        QCOMPARE(chosenAt(0), 1);
        rig.document.undoStack().undo();
        QVERIFY(rig.waitFor(CheckRunner::State::Done));
        QCOMPARE(chosenAt(70), 1);
        chosenAt(0);
        QTest::keyClick(rig.stages(), Qt::Key_Down);
        QCOMPARE(rig.check->chosen().marker(), 2);
    }

    void aRepairLeavesLaterStagesAlone() {
        test::CheckRig rig;
        rig.buildWall(22);
        rig.buildWall(85);
        QVERIFY(rig.waitFor(CheckRunner::State::Done));
        rig.action("repair")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(rig.button("applyRepair")->isVisible(), test::patienceMs);
        QCOMPARE(rig.label("repairText"), "Opens a way through column 23.");
    }

    void sevenStagesShowWithoutScrolling() {
        Level level = test::twoStages();
        for (int stage = 3; stage <= stageCount; ++stage)
            level.set({55 + 4 * stage, 5}, markerGlyph(stage));
        test::CheckRig rig(level, false);
        // What a frame and a menu bar leave of 720.
        rig.window.resize(1280, 678);
        rig.window.show();
        QVERIFY(playersAreDone(rig));
        for (const char* name : {"flightCheckDock", "playtestDock"}) {
            auto* dock = rig.window.findChild<QDockWidget*>(name);
            dock->raise();
            QCoreApplication::processEvents();
            const auto* list = dock->findChild<QTreeWidget*>();
            QCOMPARE_LE(list->visualItemRect(list->topLevelItem(stageCount - 1)).bottom(), list->viewport()->height());
        }
    }

    void aRepairIsPreviewedAndAppliedAsOneStep() {
        test::CheckRig rig;
        rig.buildWall(22);
        const Level walled = rig.document.level();
        const auto preview = [&] {
            QVERIFY(rig.waitFor(CheckRunner::State::Done));
            rig.button("repairButton")->click();
            QTRY_VERIFY_WITH_TIMEOUT(rig.button("applyRepair")->isVisible(), test::patienceMs);
        };
        preview();
        QCOMPARE(rig.document.level(), walled);
        const Cell carved = rig.editor.canvas().toolbox().cell();
        QCOMPARE(carved.column, 22);
        const QImage previewed = rig.pictureOf(carved);
        QTest::keyClick(rig.button("applyRepair"), Qt::Key_Escape);
        QVERIFY(rig.pictureOf(carved) != previewed);

        preview();
        rig.button("applyRepair")->click();
        QVERIFY(!rig.button("applyRepair")->isVisible());
        QVERIFY(rig.waitFor(CheckRunner::State::Done));
        QCOMPARE(rig.label("checkHeadline"), "Clearable");
        rig.document.undoStack().undo();
        QCOMPARE(rig.document.level(), walled);
    }
};

SORTIE_TEST(PlaytestPanelTest)
#include "playtest_panel_test.moc"
