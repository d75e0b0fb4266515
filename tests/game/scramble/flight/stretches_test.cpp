#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/flight_log.h"
#include "tests/game/scramble/flight/test_levels.h"
#include "tests/support/test_support.h"

using namespace sortie;
using namespace sortie::flight;
using test::paint;

/// Verdicts for a level that is unfinished, and for one that is being edited.
class StretchesTest : public QObject {
    Q_OBJECT

    static CheckOptions quick() { return {.effort = 300, .threads = 1}; }

    /// Three stages of 150 columns, with tanks.
    static Level course(bool wide = false) {
        Level level = test::plain(450, wide);
        for (int column = 10; column < 450; column += 10)
            level.set({column, 12}, column % 30 == 0 ? Glyph::Tank : Glyph::Missile);
        level.set({150, 4}, markerGlyph(2));
        level.set({300, 4}, markerGlyph(3));
        return level;
    }

    static QString verdictsOf(const std::vector<StageReport>& reports) {
        QString letters;
        for (const StageReport& report : reports)
            letters += QChar("ciu"[static_cast<int>(report.verdict)]);
        return letters;
    }

    static int lastColumnOf(const StageReport& report) {
        return logFlight(*report.bestFlight).passes.front().fuel.back().column;
    }

private slots:
    void aFinishedStageIsClearableThoughTheRestIsEmpty() {
        Level level = test::plain(600);
        level.set({100, 4}, markerGlyph(2));
        const CheckReport report = checkLevel(test::shared(level), quick());
        QCOMPARE(verdictsOf(report.stretches), "ci");
        QCOMPARE(verdictsOf(report.stages), "ii");
        QCOMPARE(report.stretches[0].finish->number, 2);
        QCOMPARE(lastColumnOf(report.stretches[0]), 101);
        QVERIFY(!report.stretches[1].finish);
        QVERIFY(lastColumnOf(report.stages[0]) > 200 && lastColumnOf(report.stages[1]) > 300);
    }

    void aStretchHasItsOwnReason() {
        Level level = test::plain(400);
        level.set({300, 4}, markerGlyph(2));
        paint(level, {350, 0}, {350, 12});
        for (const bool terrainOnly : {false, true}) {
            const CheckReport report = checkLevel(test::shared(level), {.terrainOnly = terrainOnly, .effort = 300});
            QCOMPARE(report.stretches[0].obstacle->reason, Reason::Fuel);
            QCOMPARE(report.stages[0].obstacle->reason, Reason::Terrain);
            QCOMPARE(report.stretches[1].obstacle->reason, Reason::Terrain);
        }
    }

    void theBestFlightGoesAsFarAsTheTerrainAllows() {
        for (const bool wide : {false, true}) {
            Level level = course(wide);
            paint(level, {40, 0}, {50, 10});
            paint(level, {220, 0}, {220, 12});
            const CheckReport report = checkLevel(test::shared(level), quick());
            QCOMPARE(verdictsOf(report.stretches), "cic");
            QCOMPARE(verdictsOf(report.stages), "iic");
            for (const StageReport& blocked : {report.stages[0], report.stages[1], report.stretches[1]})
                QCOMPARE(lastColumnOf(blocked), 219);
        }
    }

    void theBestFlightGoesOnPastABuriedBase() {
        Level level = course();
        level.set({80, 14}, Glyph::Base);
        level.set({440, 12}, Glyph::Base);
        const CheckReport report = checkLevel(test::shared(level), quick());
        QCOMPARE(verdictsOf(report.stretches), "ccc");
        QCOMPARE(verdictsOf(report.stages), "icc");
        QVERIFY(lastColumnOf(report.stages[0]) > 440);
    }

    void aWholeFlightLeavesARouteThatEndsInADeadEnd() {
        // The upper storey is the plain way to marker 2, and is closed far beyond it.
        Level level = course();
        paint(level, {20, 6}, {290, 6});
        paint(level, {290, 0}, {290, 6});
        for (int column = 25; column < 290; column += 10)
            level.set({column, 5}, Glyph::Tank);
        level.set({150, 4}, Glyph::Sky);
        level.set({150, 9}, markerGlyph(2));
        const CheckReport report = checkLevel(test::shared(level), {.effort = 40});
        QVERIFY(logFlight(*report.stretches[0].replay).passes.front().route.back().y < 6 * cellHeight);
        QCOMPARE(verdictsOf(report.stages), "ccc");
    }

    void aShotThatClearsTheCourseClearsTheStretch() {
        Level level = test::plain(60);
        paint(level, {30, 0}, {30, 12});
        level.set({30, 11}, Glyph::HalfWall);
        level.set({32, 4}, markerGlyph(2));
        level.set({38, 11}, Glyph::Base);
        QCOMPARE(checkLevel(test::shared(level), quick()).stretches[0].verdict, Verdict::Clearable);
    }

    void onlyWhatIsAskedForIsFlown() {
        const auto level = test::shared(course());
        const CheckReport stretches = checkLevel(level, {.effort = 300, .stretchesOnly = true});
        QCOMPARE(verdictsOf(stretches.stretches) + '/' + verdictsOf(stretches.stages), "ccc/c");
        const CheckReport second = checkLevel(level, {.effort = 300, .marker = 2});
        QCOMPARE(verdictsOf(second.stretches) + '/' + verdictsOf(second.stages), "c/c");
        QCOMPARE(second.stages[0].marker, 2);
        QVERIFY(checkLevel(level, {.marker = 5}).stages.empty());
    }

    void aSearchGivesUpWhenItsPatienceEnds() {
        Level level = test::plain(60);
        paint(level, {20, 0}, {50, 12}, Glyph::Fireball);
        const auto attemptsWith = [&](int patience) {
            const CheckReport report = checkLevel(test::shared(level), {.effort = 100'000, .patience = patience});
            int attempts = 0;
            for (const Setback& setback : report.stages[0].setbacks)
                attempts += setback.attempts;
            return attempts;
        };
        QVERIFY(attemptsWith(1) > 0 && attemptsWith(1) <= 3);
        QVERIFY(attemptsWith(4) > attemptsWith(1));
    }

    void theTightestFuelIsThatOfTheLog() {
        for (const StageReport& stage : checkLevel(test::shared(course()), quick()).stages)
            QCOMPARE(stage.tightest, logFlight(*stage.replay).tightest);
    }

    void aWallIsProvedBeyondTheBasesThatAreExamined() {
        Level level = test::plain(10'200);
        paint(level, {40, 11}, {10'060, 12}, Glyph::Base);
        paint(level, {10'100, 0}, {10'100, 12});
        level.set({10'190, 12}, Glyph::Base);
        const Obstacle obstacle = checkLevel(test::shared(level), {.terrainOnly = true}).stages[0].obstacle.value();
        QCOMPARE(obstacle.reason, Reason::Terrain);
        QCOMPARE(obstacle.place.column, 10'100);
    }

    void stretchesAreToldBeforeTheLongerFlights() {
        QStringList told;
        CheckOptions options = quick();
        options.settled = [&](const CheckReport& report) {
            told.append(verdictsOf(report.stretches) + '/' + verdictsOf(report.stages));
        };
        checkLevel(test::shared(course()), options);
        QCOMPARE(told, (QStringList{"c/", "cc/", "ccc/", "ccc/c", "ccc/cc", "ccc/ccc"}));
    }

    void theEditedStretchIsToldFirstAndTheOthersKeepTheirFlights() {
        Level level = course();
        Checker checker;
        const CheckReport before = checker.check(test::shared(level), quick());
        paint(level, {250, 3}, {252, 12});
        const auto edited = test::shared(level);
        // With no time to search, only what is remembered can be cleared.
        QList<int> firstTold;
        const CheckReport after = checker.check(
            edited, {.timeLimit = std::chrono::seconds(0), .threads = 1, .settled = [&](const CheckReport& report) {
                         firstTold.append(report.stretches.front().marker);
                     }});
        QCOMPARE(firstTold.front(), 2);
        QCOMPARE(verdictsOf(after.stretches), "cuc");
        QCOMPARE(verdictsOf(after.stages), "uuc");
        QVERIFY(after.stretches[0].replay->inputs == before.stretches[0].replay->inputs);
        QVERIFY(after.stages[2].replay->setup.level == edited);
        QCOMPARE(verdictsOf(checker.check(edited, quick()).stages), "ccc");
    }

    void editsGiveTheSameVerdictsAsAFreshCheck() {
        Random random(12);
        Level level = course();
        Checker checker;
        QSet<QString> seen;
        for (int edit = 0; edit < test::rounds(24); ++edit) {
            Level edited = level;
            // Near the markers, where an edit reaches into the stretch before.
            const int column = 150 * random.between(1, 2) + random.between(-6, 6);
            if (edit % 8 == 7)
                level.settings.wide = !level.settings.wide;
            else if (edit % 8 == 5)
                edited.resize(random.between(280, 800), playRows);
            else if (edit % 8 == 1)
                edited.set({column, 8}, markerGlyph(random.between(2, 4)));
            else if (edit % 8 == 3)
                edited.set({column, random.between(12, 14)}, Glyph::Base);
            else
                paint(edited, {column, random.between(0, 1) * 5}, {column, 12});
            const CheckReport kept = checker.check(test::shared(edited), quick());
            const CheckReport fresh = checkLevel(test::shared(edited), quick());
            QCOMPARE(verdictsOf(kept.stretches), verdictsOf(fresh.stretches));
            QCOMPARE(verdictsOf(kept.stages), verdictsOf(fresh.stages));
            seen.insert(verdictsOf(kept.stretches));
        }
        QVERIFY(seen.size() >= 4);
    }

    void aVeryLongStretchFollowsItsOldRouteUpToAnEdit() {
        Level level = test::plain(10'000);
        for (int column = 20; column < 10'000; column += 20)
            level.set({column, 12}, Glyph::Tank);
        Checker checker;
        checker.check(test::shared(level), quick());
        paint(level, {5010, 2}, {5012, 12});
        // A search of the whole length takes more than twice this effort.
        QCOMPARE(checkLevel(test::shared(level), {.effort = 3}).verdict(), Verdict::Undecided);
        QCOMPARE(checker.check(test::shared(level), {.effort = 3}).verdict(), Verdict::Clearable);
        paint(level, {5010, 0}, {5010, 1});
        QCOMPARE(checker.check(test::shared(level), quick()).verdict(), Verdict::Impossible);
    }

    void aCancelSpoilsNothing() {
        std::atomic<bool> stop = false;
        CheckOptions options = quick();
        options.cancel = {&stop};
        options.settled = [&](const CheckReport&) { stop = true; };
        Checker checker;
        checker.check(test::shared(course()), options);
        QCOMPARE(verdictsOf(checker.check(test::shared(course()), {.timeLimit = std::chrono::seconds(0)}).stretches),
                 "cuu");
        QCOMPARE(verdictsOf(checker.check(test::shared(course()), quick()).stages), "ccc");
    }
};

SORTIE_TEST(StretchesTest)
#include "stretches_test.moc"
