#include "editor/check/fuel_graph.h"
#include "editor/check/verdict_panel.h"
#include "tests/editor/check/check_rig.h"
#include "tests/support/test_support.h"

#include <QSettings>

using namespace sortie;
using namespace sortie::test;

class VerdictPanelTest : public QObject {
    Q_OBJECT

    using State = CheckRunner::State;

private slots:
    void init() { QSettings().clear(); }

    void givesVerdictsByItself() {
        const CheckRig rig;
        QCOMPARE(rig.label("checkHeadline"), "Not checked");
        QVERIFY(rig.waitFor(State::Done));
        QVERIFY(rig.waitForRoute());
        QVERIFY(rig.waitForShading());
        QCOMPARE(rig.label("checkHeadline"), "Clearable");
        QCOMPARE(rig.row(0), "1|Clearable|");
        QCOMPARE(rig.row(1), "2|Clearable|");
        QCOMPARE(rig.state(), State::Done);
    }

    void aNewLevelIsClearable() {
        const CheckRig rig(wideStarterLevel());
        QVERIFY(rig.waitFor(State::Done));
        QCOMPARE(rig.label("checkHeadline"), "Clearable");
    }

    void namesAnObstacleAndGoesThere() {
        CheckRig rig;
        rig.buildWall(45);
        QVERIFY(rig.waitFor(State::Done));
        QCOMPARE(rig.label("checkHeadline"), "Impossible");
        QCOMPARE(rig.row(0), "1|Impossible|No way past");
        QCOMPARE(rig.row(1), "2|Clearable|");
        QVERIFY(rig.label("checkExplanation").contains("column 46"));
        QVERIFY(rig.button("watchButton")->isEnabled());

        rig.clickRow(1);
        QCOMPARE(rig.editor.canvas().toolbox().cell().column, 60);
        QVERIFY(rig.button("watchButton")->isEnabled());
        QTest::keyClick(rig.stages(), Qt::Key_Up);
        QTest::keyClick(rig.stages(), Qt::Key_Return);
        QCOMPARE(rig.editor.canvas().toolbox().cell().column, 45);
    }

    void anEditTakesBackEveryVerdict() {
        CheckRig rig;
        QVERIFY(rig.waitForRoute());
        rig.buildWall(45);
        QCOMPARE(rig.label("checkHeadline"), "Not checked");
        QCOMPARE(rig.row(0), "1|Not checked|");
        QVERIFY(!rig.check->chosen().isLogCurrent());
        QVERIFY(!rig.button("watchButton")->isEnabled());
        QVERIFY(!rig.action("watch")->isEnabled());
        QVERIFY(rig.button("tightestButton")->isHidden());
        QVERIFY(rig.waitForRoute());
        const int reached = rig.check->chosen().log()->passes.back().route.back().x / cellWidth;
        QVERIFY(reached >= 40 && reached <= 45);
    }

    void anEditCancelsTheRun() {
        CheckRig rig(longCourse());
        QVERIFY(rig.waitFor(State::Running));
        QCOMPARE(rig.label("checkHeadline"), "Checking…");
        rig.document.edit({}, [](LevelEdit& edit) { edit.resize(50, playRows); });
        QCOMPARE(rig.state(), State::Waiting);
        QVERIFY(rig.waitFor(State::Done));
        QCOMPARE(rig.check->chosen().replay()->setup.level->columns(), 50);
    }

    void dropsAReportThatAnEditHasOvertaken() {
        QSettings().setValue("check/automatic", false);
        CheckRig rig;
        QVERIFY(rig.waitForShading());
        rig.button("checkButton")->click();
        // Long enough for the report to be waiting in the event queue.
        QThread::msleep(500);
        rig.buildWall(45);
        QTest::qWait(100);
        QCOMPARE(rig.label("checkHeadline"), "Not checked");
    }

    void offersLongerAfterGivingUp() {
        using namespace std::chrono_literals;
        // Fireballs fill a tunnel that is one cell high. No proof covers that.
        Level level(60);
        for (int column = 10; column < 50; ++column)
            for (int row = 0; row < playRows; ++row)
                level.set({column, row}, row != 7 ? Glyph::Ground : column > 20 ? Glyph::Fireball : Glyph::Sky);
        level.set({0, 7}, markerGlyph(1));
        Document document;
        document.reset(level);
        CheckRunner runner(document, 1s);
        ChosenStage chosen(document, runner);
        const VerdictPanel panel(document, runner, chosen);
        runner.setActive(true);
        QTRY_COMPARE_WITH_TIMEOUT(runner.state(), State::Done, patienceMs);
        QCOMPARE(panel.findChild<QLabel*>("checkHeadline")->text(), "Undecided");

        auto* button = panel.findChild<QAbstractButton*>("checkButton");
        QCOMPARE(button->text(), "Try Longer");
        button->click();
        QCOMPARE(runner.state(), State::Running);
        QCOMPARE(runner.timeLimit(), 3s);
        document.reset(level);
        QCOMPARE(runner.timeLimit(), 1s);
    }

    void tabReachesEveryControlAndAllAreNamed() {
        const CheckRig rig;
        QVERIFY(rig.waitFor(State::Done) && rig.waitForRoute());
        QList<QWidget*> missed{rig.stages()};
        for (const char* name : {"overlaysButton", "tightestButton", "watchButton", "checkButton", "automaticBox"}) {
            QVERIFY(!rig.button(name)->text().isEmpty());
            missed << rig.button(name);
        }
        QVERIFY(!rig.stages()->accessibleName().isEmpty());
        rig.editor.canvas().setFocus();
        for (int press = 0; press < 100 && !missed.isEmpty(); ++press) {
            QTest::keyClick(rig.window.focusWidget(), Qt::Key_Tab);
            missed.removeOne(rig.window.focusWidget());
        }
        QVERIFY(missed.isEmpty());
    }

    void canBeStopped() {
        const CheckRig rig(longCourse());
        QVERIFY(rig.waitFor(State::Running));
        QCOMPARE(rig.button("checkButton")->text(), "Stop");
        rig.button("checkButton")->click();
        QTest::qWait(600);
        QCOMPARE(rig.state(), State::Unchecked);
    }

    void remembersBeingSwitchedOffAndStillRunsWhenAsked() {
        CheckRig().button("automaticBox")->click();
        const CheckRig rig;
        QTest::qWait(600);
        QCOMPARE(rig.state(), State::Unchecked);
        QVERIFY(!rig.action("check-automatic")->isChecked());
        rig.action("check-now")->trigger();
        QVERIFY(rig.waitFor(State::Done));
    }

    void waitsWhileAGameIsUp() {
        const CheckRig rig(longCourse());
        QVERIFY(rig.waitFor(State::Running));
        rig.check->setActive(false);
        QTest::qWait(600);
        QCOMPARE(rig.state(), State::Waiting);
        QVERIFY(!rig.action("check-now")->isEnabled());
        rig.check->setActive(true);
        QVERIFY(rig.waitFor(State::Running));
    }

    void watchHandsOverTheChosenStagesFlight() {
        const CheckRig rig;
        std::vector<Replay> watched;
        connect(rig.check.get(), &FlightCheck::watchRequested, this,
                [&](const Replay& replay) { watched.push_back(replay); });
        QVERIFY(rig.waitFor(State::Done));
        rig.clickRow(1);
        rig.button("watchButton")->click();
        QCOMPARE(watched.size(), 1U);
        QCOMPARE(watched[0].setup.marker, 2);
        QVERIFY(*watched[0].setup.level == rig.document.level());
        QVERIFY(watched[0].result.value().cleared);
    }

    void drawsTheRouteAndGoesToTheTightestFuel() {
        const CheckRig rig;
        const QImage bare = rig.editor.canvas().grab().toImage();
        QVERIFY(rig.waitFor(State::Done) && rig.waitForRoute());
        QVERIFY(rig.editor.canvas().grab().toImage() != bare);
        rig.button("tightestButton")->click();
        // There is no tank, so it is at the end.
        QCOMPARE(rig.editor.canvas().toolbox().cell().column, 89);
    }

    void theFuelGraphStaysDarkUnderManyPasses() {
        Level level = wideStarterLevel();
        level.resize(40, playRows);
        level.set({9, 6}, Glyph::Flagship);
        const CheckRig rig(level);
        QVERIFY(rig.waitForRoute());
        QVERIFY(rig.check->chosen().log()->passes.size() > 2);
        const QImage graph = rig.window.findChild<FuelGraph*>()->grab().toImage();
        const int green = graph.pixelColor(graph.width() * 2 / 3, graph.height() * 2 / 3).green();
        QVERIFY2(green > 50 && green < 90, qPrintable(QString::number(green)));
    }

    void canBeDestroyedDuringACheck() {
        CheckRig rig(longCourse());
        QVERIFY(rig.waitFor(State::Running));
        rig.check.reset();
        rig.buildWall(20);
        QTest::qWait(50);
        QVERIFY(rig.stages() == nullptr);
        QVERIFY(rig.action("check-now") == nullptr);
    }
};

SORTIE_TEST(VerdictPanelTest)
#include "verdict_panel_test.moc"
