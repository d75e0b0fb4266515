#include "tests/editor/check/check_rig.h"
#include "tests/support/test_support.h"

#include <QSettings>

using namespace sortie;
using namespace sortie::test;

class ReachShadingTest : public QObject {
    Q_OBJECT

    /// The map that a fresh mapper makes of the same columns.
    static flight::ReachMap freshMap(const CheckRig& rig) {
        const flight::ReachMap& shown = rig.check->reach().map();
        const int columns = static_cast<int>(shown.strips.size() / 2);
        return *flight::ReachMapper().update(rig.document.snapshot(), shown.firstColumn,
                                             shown.firstColumn + columns - 1);
    }

private slots:
    void init() {
        QSettings().clear();
        QSettings().setValue("check/automatic", false);
    }

    void startsNothingBeforeTheFirstPaint() {
        CheckRig rig(twoStages(), false);
        QTest::qWait(150);
        QVERIFY(rig.check->reach().map().markers.empty());
        rig.window.show();
        QVERIFY(rig.waitForShading());
        QCOMPARE(rig.check->reach().map().markers.size(), 2U);
    }

    void shadesOnlyUselessAirAndEachKindDifferently() {
        CheckRig rig;
        rig.editor.canvas().setZoom(0.5, {});
        rig.fill({20, 3}, {30, 3});
        rig.fill({30, 0}, {30, 3});
        rig.fill({33, 0}, {35, 3});
        rig.fill({34, 1}, {34, 1}, Glyph::Sky);
        QVERIFY(rig.waitForShading());
        const auto look = [&] { return QList{rig.pictureOf({26, 1}), rig.pictureOf({34, 1}), rig.pictureOf({26, 8})}; };
        const QList<QImage> shaded = look();
        rig.action("reach-map")->trigger();
        const QList<QImage> plain = look();
        QVERIFY(shaded[0] != plain[0]);
        QVERIFY(shaded[1] != plain[1]);
        QCOMPARE(shaded[2], plain[2]);
        QCOMPARE(plain[0].pixel(7, 8), plain[1].pixel(7, 8));
        QVERIFY(shaded[0].pixel(7, 8) != shaded[1].pixel(7, 8));
    }

    void marksABlockedColumnUntilUndone() {
        CheckRig rig;
        rig.editor.canvas().setZoom(0.5, {});
        rig.buildWall(20);
        const QImage unmarked = rig.pictureOf({20, 8});
        QVERIFY(rig.waitForShading());
        QCOMPARE(rig.check->reach().map().markers[0].blocked.value().column, 20);
        QVERIFY(rig.pictureOf({20, 8}) != unmarked);
        rig.document.undoStack().undo();
        QVERIFY(rig.waitForShading());
        QVERIFY(!rig.check->reach().map().markers[0].blocked);
    }

    void followsADragThatNeverPauses() {
        CheckRig rig;
        QVERIFY(rig.waitForShading());
        rig.buildWall(20);
        int step = 0;
        // An edit comes before every answer, so none is ever current.
        QVERIFY(QTest::qWaitFor(
            [&] {
                rig.fill({40, 2}, {40, 2}, ++step % 2 == 0 ? Glyph::Sky : Glyph::Ground);
                return rig.check->reach().map().markers[0].blocked.has_value();
            },
            patienceMs));
        QVERIFY(rig.waitForShading());
        QVERIFY(rig.check->reach().map() == freshMap(rig));
    }

    void dropsTheAnswerForAnotherLevel() {
        CheckRig rig;
        QVERIFY(rig.waitForShading());
        rig.buildWall(20);
        QThread::msleep(100);
        rig.document.reset(twoStages());
        QVERIFY(rig.check->reach().map().markers.empty());
        QTRY_VERIFY_WITH_TIMEOUT(!rig.check->reach().map().markers.empty(), patienceMs);
        QVERIFY(!rig.check->reach().map().markers[0].blocked);
    }

    void followsTheView() {
        Level level = longCourse();
        level.resize(1500, playRows);
        CheckRig rig(level);
        QVERIFY(rig.waitForShading());
        rig.editor.canvas().scrollTo(1000);
        QVERIFY(rig.waitForShading());
        const flight::ReachMap& map = rig.check->reach().map();
        QVERIFY(map.firstColumn > 800 && map.firstColumn <= 1000);
        QVERIFY(map == freshMap(rig));
    }

    void remembersBeingSwitchedOff() {
        CheckRig().action("reach-map")->trigger();
        const CheckRig rig;
        QTest::qWait(150);
        QVERIFY(!rig.action("reach-map")->isChecked());
        QVERIFY(rig.check->reach().map().markers.empty());
        rig.action("reach-map")->trigger();
        QVERIFY(rig.waitForShading());
        QVERIFY(rig.action("reach-map")->isChecked());
    }
};

SORTIE_TEST(ReachShadingTest)
#include "reach_shading_test.moc"
