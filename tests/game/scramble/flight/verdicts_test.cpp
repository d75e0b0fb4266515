#include "game/desktop/text/translation.h"
#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/flight_log.h"
#include "tests/game/scramble/flight/test_levels.h"
#include "tests/support/test_support.h"

using namespace sortie;
using namespace sortie::flight;
using test::paint;

/// Each proof, and beside it the nearest case that some rule makes clearable after all.
class VerdictsTest : public QObject {
    Q_OBJECT

    static CheckReport reportOf(Level level) { return checkLevel(test::shared(std::move(level)), {.effort = 1500}); }
    static StageReport first(Level level) { return reportOf(std::move(level)).stages.front(); }

    static void expectObstacle(Level level, Reason reason, int column) {
        const StageReport stage = first(std::move(level));
        QCOMPARE(stage.verdict, Verdict::Impossible);
        QCOMPARE(stage.obstacle->reason, reason);
        QCOMPARE(stage.obstacle->place.column, column);
        QVERIFY(toText(describe(stage)).contains(QStringLiteral("column %1").arg(column + 1)));
        QVERIFY(!stage.replay && stage.bestFlight);
    }

    static Level pit(int width) {
        Level level = test::plain(60);
        paint(level, {30, 8}, {59, 12});
        paint(level, {41 - width, 8}, {40, 12}, Glyph::Sky);
        level.set({40, 12}, Glyph::Base);
        return level;
    }

    /// A floor through the middle of the field, from column 15 to the end.
    static Level twoStoreys() {
        Level level = test::plain(70);
        paint(level, {15, 6}, {69, 6});
        return level;
    }

private slots:
    void aStartInRock() {
        Level level = test::plain(40);
        level.set({2, 4}, Glyph::Ground);
        expectObstacle(level, Reason::Start, 0);
        QCOMPARE(first(level).reach, 3);
    }

    void aStartInsideATarget() {
        Level level = test::plain(40);
        level.set({1, 4}, Glyph::Tank);
        expectObstacle(level, Reason::Start, 0);
    }

    void aWall() {
        Level level = test::plain(60);
        paint(level, {30, 0}, {30, 12});
        level.set({40, 4}, markerGlyph(2));
        expectObstacle(level, Reason::Terrain, 30);
        QCOMPARE(reportOf(level).stages[1].verdict, Verdict::Clearable);
        QCOMPARE(reportOf(level).verdict(), Verdict::Impossible);
        level.set({30, 12}, Glyph::Sky);
        QCOMPARE(reportOf(level).verdict(), Verdict::Clearable);
    }

    void aBaseCanBeShotThroughAWallThatStopsTheShip() {
        Level level = test::plain(60);
        paint(level, {30, 0}, {30, 12});
        level.set({38, 11}, Glyph::Base);
        expectObstacle(level, Reason::Terrain, 30);
        level.set({30, 11}, Glyph::HalfWall);
        QCOMPARE(first(level).verdict, Verdict::Clearable);
        QCOMPARE(first(level).reach, 30);

        level.set({38, 11}, Glyph::Sky);
        level.set({50, 11}, Glyph::Base);
        expectObstacle(level, Reason::Terrain, 30);
    }

    void aBaseInANarrowPit() {
        expectObstacle(pit(1), Reason::Base, 40);
        QCOMPARE(first(pit(3)).verdict, Verdict::Clearable);
    }

    void everyBaseFromTheMarkerOnMustFall() {
        Level level = pit(1);
        level.set({55, 7}, Glyph::Base);
        level.set({43, 4}, markerGlyph(2));
        expectObstacle(level, Reason::Base, 40);
        QCOMPARE(reportOf(level).stages[1].verdict, Verdict::Clearable);
    }

    void basesOnTwoRoutesTakeASecondPass() {
        Level level = twoStoreys();
        level.set({50, 5}, Glyph::Base);
        level.set({51, 12}, Glyph::Base);
        const StageReport stage = first(level);
        QCOMPARE(stage.verdict, Verdict::Clearable);
        QCOMPARE(logFlight(*stage.replay).passes.size(), 2);
    }

    void theEdgeCanSendTheShipIntoASealedCave() {
        Level level = twoStoreys();
        paint(level, {15, 6}, {15, 12});
        level.set({50, 12}, Glyph::Base);
        expectObstacle(level, Reason::Base, 50);
        level.set({20, 9}, markerGlyph(2));
        QCOMPARE(reportOf(level).verdict(), Verdict::Clearable);
        paint(level, {65, 0}, {65, 5});
        expectObstacle(level, Reason::Base, 50);
    }

    void theLastStretchCanBeGlided() {
        // 2,800 ticks of fuel and a fall of 238 from the top are 217 columns.
        Level level(217);
        level.set({0, 4}, markerGlyph(1));
        QCOMPARE(first(level).verdict, Verdict::Clearable);
        level.resize(218, playRows);
        expectObstacle(level, Reason::Fuel, 201);
    }

    void aFallingShipCanStillWin() {
        Level level = test::plain(260);
        level.set({219, 12}, Glyph::Base);
        QCOMPARE(first(level).verdict, Verdict::Clearable);
        level.set({230, 12}, Glyph::Base);
        expectObstacle(level, Reason::Fuel, 201);
    }

    void aTankSavesAFallingShip() {
        Level level = test::plain(250);
        level.set({219, 12}, Glyph::Tank);
        const StageReport stage = first(level);
        QCOMPARE(stage.verdict, Verdict::Clearable);
        QCOMPARE(logFlight(*stage.replay).tightest.fuel, 0);
    }

    void tanksCannotFillTheShipPastFull() {
        Level level = test::plain(300);
        paint(level, {10, 12}, {30, 12}, Glyph::Tank);
        expectObstacle(level, Reason::Fuel, 230);
    }

    void tanksTooFarApartAddUpToTooLittle() {
        Level level = test::plain(900);
        for (int column = 60; column < 900; column += 60)
            level.set({column, 12}, Glyph::Tank);
        QCOMPARE(first(level).obstacle->reason, Reason::Fuel);
    }

    void buriedTanksDoNotCount() {
        Level level = test::plain(260);
        level.set({120, 14}, Glyph::Tank);
        level.set({160, 14}, Glyph::Tank);
        expectObstacle(level, Reason::Fuel, 201);
        paint(level, {100, 13}, {170, 13}, Glyph::Sky);
        QCOMPARE(first(level).verdict, Verdict::Clearable);
    }

    void aFlagshipFeedsAShipThatLivesToMeetIt() {
        Level level = test::plain(460, true);
        level.set({200, 4}, Glyph::Flagship);
        const StageReport stage = first(level);
        QCOMPARE(stage.verdict, Verdict::Clearable);
        QVERIFY(stage.replay->ticks() > 2 * scramble::fullFuel + 240);

        level.set({200, 4}, Glyph::Sky);
        level.set({250, 4}, Glyph::Flagship);
        expectObstacle(level, Reason::Fuel, 201);
    }

    void aFlagshipMustBeSunkBeforeAWall() {
        Level level = test::plain(260, true);
        level.set({50, 4}, Glyph::Flagship);
        paint(level, {220, 0}, {220, 12});
        QCOMPARE(first(level).verdict, Verdict::Clearable);
        paint(level, {52, 0}, {52, 12});
        expectObstacle(level, Reason::Terrain, 52);
    }

    void aFlagshipKeepsItsDamageWhenTheShipIsSentBack() {
        Level level = test::plain(90, true);
        level.set({20, 4}, Glyph::Flagship);
        const StageReport stage = first(level);
        QCOMPARE(stage.verdict, Verdict::Clearable);
        QVERIFY(logFlight(*stage.replay).passes.size() > 1);

        level.set({20, 4}, Glyph::Sky);
        level.set({10, 4}, Glyph::Flagship);
        level.resize(20, playRows);
        expectObstacle(level, Reason::Base, 10);
    }

    void twoFlagshipsAreFoughtInTurn() {
        Level level = test::plain(260, true);
        level.set({40, 4}, Glyph::Flagship);
        level.set({50, 4}, Glyph::Flagship);
        QCOMPARE(logFlight(*first(level).replay).passes.size(), 2);
    }

    void theGraceOfAStartCarriesTheShipThroughATarget() {
        Level level = test::plain(40, true);
        level.set({1, 4}, Glyph::Tank);
        QCOMPARE(first(level).verdict, Verdict::Clearable);
    }

    void aCheckpointIsNoWayPastAWall() {
        Level level = test::plain(60, true);
        paint(level, {30, 0}, {30, 12});
        level.set({31, 4}, Glyph::Checkpoint);
        expectObstacle(level, Reason::Terrain, 30);
    }

    void aLaterPassMakesForTheBaseThatIsLeft() {
        Level level = test::levelEndingWith(
            {U"■■■■■■■■■■■■■■■■........", U"■■■■■■■■■■■■■■......■■■■", U"■■■■■....■■■■.......■■■■",
             U"■■■■２......■■...■■..■■■■", U"■■■■■...........■■..Ｂ■■■", U"■■■■...........■■■■.■■■■",
             U".○○............■■■■■■■■■", U"１.....■........○.■■■■■■■", U"■■■...■■■△........■■■■■■",
             U"■■■■■■■■■■....■....■■■■■", U"■■■■■■■■■■....■....■■■■■", U"■■■■■■■■■■■....■....■■■■",
             U"■■■■■■■■■■■....■■■..■■■■", U"■■■■■■■■■■■■...■■■■Ｂ■■■.", U"■■■■■■■■■■■■.........○..",
             U"■■■■■■■■■■■■■..........."});
        level.settings.waves = {};
        const CheckReport report = reportOf(level);
        QCOMPARE(report.verdict(), Verdict::Clearable);
        QVERIFY(logFlight(*report.stages.front().replay).passes.size() > 1);
    }

    void enemiesThatStopEveryAttemptLeaveItUndecided() {
        Level level = test::plain(50);
        paint(level, {10, 0}, {49, 11});
        paint(level, {40, 12}, {44, 12}, Glyph::Fireball);
        const StageReport stage = checkLevel(test::shared(level), {.effort = 100}).stages.front();
        QCOMPARE(stage.verdict, Verdict::Undecided);
        QCOMPARE(stage.setbacks.front().loss, Loss::Enemy);
        QVERIFY(stage.setbacks.front().place.column > 25 && stage.setbacks.front().place.column < 41);
        QVERIFY(!stage.obstacle && !stage.replay);
        QVERIFY(logFlight(*stage.bestFlight).passes.front().fuel.back().column > 25);
    }

    void theMarkersOfTheCourseAreReportedByNumber() {
        Level level = test::plain(60);
        level.set({10, 4}, markerGlyph(5));
        level.set({20, 4}, markerGlyph(3));
        level.set({40, 12}, Glyph::Base);
        level.set({50, 4}, markerGlyph(2));
        QList<int> markers;
        for (const StageReport& stage : reportOf(level).stages)
            markers.append(stage.replay ? stage.replay->setup.marker : 0);
        QCOMPARE(markers, (QList{1, 3, 5}));
    }

    void aLevelWithNoMarkerOnTheCourseIsFlownAsTheGameStartsIt() {
        QCOMPARE(first(Level(30)).verdict, Verdict::Clearable);
        QCOMPARE(first(Level()).verdict, Verdict::Clearable);
        Level level(30);
        level.set({5, 9}, Glyph::Base);
        level.set({10, 4}, markerGlyph(4));
        QCOMPARE(first(level).marker, 4);
        QCOMPARE(first(level).verdict, Verdict::Clearable);
    }
};

SORTIE_TEST(VerdictsTest)
#include "verdicts_test.moc"
