#include "tests/editor/check/check_rig.h"

#include <QPushButton>
#include <QSettings>

using namespace sortie;

class MomentTest : public QObject {
    Q_OBJECT

    static bool hasTimeline(const test::CheckRig& rig) {
        return rig.waitFor(CheckRunner::State::Done) &&
               QTest::qWaitFor([&] { return rig.check->moment().timeline() != nullptr; }, test::patienceMs);
    }

private slots:
    void init() { QSettings().clear(); }

    void aTimelineGivesTheGameOfAnyTick() {
        Replay replay{"scramble", {.level = std::make_shared<const Level>(test::twoStages())}};
        replay.append({Fire | Up}, 20);
        replay.append({Bomb}, 400);
        const flight::Timeline timeline(std::make_shared<const Replay>(replay));
        QCOMPARE(timeline.lastTick(), 420);
        scramble::Scramble game(replay.setup);
        for (InputTape tape(replay.inputs); const auto input = tape.next();) {
            game.step(*input);
            QVERIFY(timeline.gameAt(game.tick()).status() == game.status());
            QCOMPARE(timeline.centreAt(game.tick()), game.shipBox().centre());
            if (game.tick() % ticksPerSecond == 0)
                QCOMPARE(timeline.secondMarks().at(game.tick() / ticksPerSecond), game.shipBox().centre().x);
            QCOMPARE(timeline.tickNear(game.shipBox().centre()), game.tick());
            QVERIFY(std::abs(timeline.tickAbove(game.shipBox().centre().x) - game.tick()) <= 1);
        }
    }

    void restingOnTheRouteShowsThatMomentAndWatchStartsThere() {
        test::CheckRig rig;
        QVERIFY(hasTimeline(rig));
        const Moment& moment = rig.check->moment();
        const Point centre = moment.timeline()->centreAt(150);
        const Cell cell{centre.x / cellWidth, centre.y / cellHeight};
        Toolbox& toolbox = rig.editor.canvas().toolbox();
        toolbox.pointAt({{1.0 * centre.x / cellWidth, 1.0 * centre.y / cellHeight}});
        const QImage before = rig.pictureOf(cell);
        QTRY_COMPARE_WITH_TIMEOUT(moment.tick(), std::optional(150), test::patienceMs);
        QVERIFY(rig.pictureOf(cell) != before);
        int watchedFrom = -1;
        connect(rig.check.get(), &FlightCheck::watchRequested, this,
                [&](const Replay&, int tick) { watchedFrom = tick; });
        rig.action("watch")->trigger();
        QCOMPARE(watchedFrom, 150);

        toolbox.pointAt({{1.0 * centre.x / cellWidth, 15.5}});
        QCOMPARE(moment.tick(), std::nullopt);
        rig.action("watch")->trigger();
        QVERIFY(watchedFrom > 0 && watchedFrom < 150);
    }

    void theHandleStaysUntilItIsPutAwayOrTheLevelChanges() {
        test::CheckRig rig;
        QVERIFY(hasTimeline(rig));
        const Moment& moment = rig.check->moment();
        auto* strip = rig.window.findChild<QWidget*>("timeStrip");
        const QPoint place(qRound(rig.editor.canvas().xOfColumn(12)), 5);
        QTest::mouseClick(strip, Qt::LeftButton, {}, place);
        const int tick = moment.tick().value();
        QVERIFY(std::abs(moment.timeline()->centreAt(tick).x - 12 * cellWidth) <= 4);
        rig.action("moment-later")->trigger();
        QCOMPARE(moment.tick(), std::optional(tick + 6));
        QTest::mouseClick(strip, Qt::RightButton, {}, place);
        QCOMPARE(moment.tick(), std::nullopt);
        QTest::mouseClick(strip, Qt::LeftButton, {}, place);
        rig.buildWall(30);
        QCOMPARE(moment.tick(), std::nullopt);
    }

    void aMomentOnlyDarkensWhatDoesNotMove() {
        test::CheckRig rig;
        rig.action("crashes")->trigger();
        QVERIFY(hasTimeline(rig));
        const auto sky = [&] { return rig.pictureOf({20, 0}).pixelColor(8, 8).lightness(); };
        const int before = sky();
        QTest::mouseClick(rig.window.findChild<QWidget*>("timeStrip"), Qt::LeftButton, {},
                          {qRound(rig.editor.canvas().xOfColumn(12)), 5});
        QCOMPARE_LT(sky(), before);
    }

    void testFlightsAddUpAndOfferTheLastCrash() {
        test::CheckRig rig;
        const auto crashAt = [&](Cell cell) {
            rig.editor.showFlight({.passes = {{}}, .crashes = {cornerOf(cell) + Point{14, 16}}});
        };
        const QImage clean = rig.pictureOf({6, 14});
        crashAt({6, 14});
        crashAt({80, 3});
        QVERIFY(rig.pictureOf({6, 14}) != clean);
        rig.action("clear-flight")->trigger();
        QCOMPARE(rig.pictureOf({6, 14}), clean);
        QVERIFY(!rig.button("lastCrash")->isVisible());
        crashAt({80, 3});
        QVERIFY(rig.button("lastCrash")->isVisible());
        rig.button("lastCrash")->click();
        QCOMPARE(rig.editor.canvas().toolbox().cell(), Cell({80, 3}));
    }
};

SORTIE_TEST(MomentTest)
#include "moment_test.moc"
