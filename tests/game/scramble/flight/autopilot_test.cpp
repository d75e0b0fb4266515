#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/flight_log.h"
#include "game/scramble/rules/scramble.h"
#include "tests/flown/flown_level.h"
#include "tests/game/scramble/flight/test_levels.h"
#include "tests/support/test_support.h"

#include <thread>

using namespace sortie;
using namespace sortie::flight;
using namespace std::chrono_literals;

class AutopilotTest : public QObject {
    Q_OBJECT

    static Outcome outcomeOf(const Replay& replay) {
        scramble::Scramble game(replay.setup);
        InputTape tape(replay.inputs);
        while (const auto input = tape.next())
            game.step(*input);
        return game.status().outcome;
    }

    /// Seven stages with their usual waves, missiles and tanks.
    static std::shared_ptr<const Level> battlefield() {
        Level level = test::plain(280);
        for (int column = 8; column < 270; column += 4)
            level.set({column, 12}, column % 24 == 0 ? Glyph::Tank : Glyph::Missile);
        for (int number = 2; number <= stageCount; ++number)
            level.set({38 * (number - 1), 4}, markerGlyph(number));
        level.set({275, 12}, Glyph::Base);
        return test::shared(level);
    }

    /// No proof applies, and no flight gets past the fireballs in the tunnel.
    static std::shared_ptr<const Level> hopeless() {
        Level level = test::plain(50);
        test::paint(level, {10, 0}, {49, 11});
        level.set({40, 12}, Glyph::Fireball);
        return test::shared(level);
    }

    /// Its one tank is in a side tunnel with a hidden mouth, which the beam has no other reason to enter.
    static Level detourLevel(int columns) {
        Level level = test::plain(columns);
        test::paint(level, {120, 0}, {180, 6});
        test::paint(level, {130, 2}, {132, 6}, Glyph::Sky);
        test::paint(level, {130, 2}, {180, 2}, Glyph::Sky);
        level.set({156, 2}, Glyph::Tank);
        return level;
    }

private slots:
    void everyReplayClearsAFreshGame() {
        const CheckReport report = checkLevel(battlefield(), {.seed = 77, .effort = 500});
        QCOMPARE(report.stages.size(), stageCount);
        for (const StageReport& stage : report.stages) {
            QCOMPARE(stage.verdict, Verdict::Clearable);
            const Outcome outcome = outcomeOf(*stage.replay);
            QVERIFY(outcome.cleared && outcome.deaths == 0 && outcome == stage.replay->result);
            QCOMPARE(stage.replay->setup.seed, 77);
            QCOMPARE(stage.replay->setup.marker, stage.marker);
        }
    }

    void theAnswerIsTheSameOnAnyNumberOfThreads() {
        const CheckReport alone = checkLevel(battlefield(), {.effort = 500, .threads = 1});
        const CheckReport together = checkLevel(battlefield(), {.timeLimit = 500s, .threads = 5});
        for (int index = 0; index < stageCount; ++index)
            QVERIFY(alone.stages[index].replay->inputs == together.stages[index].replay->inputs);
    }

    void tightAndDryLevelsAreSolved() {
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            const Replay witness = test::flownLevel(test::mixedStyle(320, seed), seed);
            QVERIFY(outcomeOf(witness).cleared);
            QCOMPARE(checkLevel(witness.setup.level, {.effort = 3000}).verdict(), Verdict::Clearable);
        }
    }

    void wideLevelsAreSolved() {
        for (std::uint32_t seed = 0; seed < 8; ++seed) {
            const Replay witness = test::flownLevel(test::mixedStyle(320, seed, true), seed);
            QVERIFY(outcomeOf(witness).cleared);
            QCOMPARE(checkLevel(witness.setup.level, {.effort = 3000}).verdict(), Verdict::Clearable);
        }
    }

    void itGoesOutOfItsWayForPickUps() {
        Level level = test::plain(80, true);
        level.set({30, 10}, Glyph::Shield);
        level.set({60, 2}, Glyph::RapidFire);
        const auto replay = checkLevel(test::shared(level), {.effort = 500}).stages.front().replay;
        scramble::Scramble game(replay->setup);
        for (InputTape tape(replay->inputs); const auto input = tape.next();)
            game.step(*input);
        QVERIFY(game.hasShield() && game.rapidTicks() > 0);
    }

    void aFlagshipIsSunkInOnePassOfTheUsualLength() {
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            Level level = test::plain(50 + scramble::flagshipColumns, true);
            level.set({50, 2 * static_cast<int>(seed)}, Glyph::Flagship);
            const auto replay = checkLevel(test::shared(level), {.seed = seed, .effort = 100}).stages.front().replay;
            QVERIFY(replay && logFlight(*replay).passes.size() == 1);
        }
    }

    void aTankThatWasMissedIsSoughtOut() {
        const auto level = test::shared(detourLevel(240));
        const StageReport firstTry = checkLevel(level, {.effort = 20}).stages.front();
        QVERIFY(!firstTry.setbacks.empty() && firstTry.setbacks.front().loss == Loss::Fuel);
        QCOMPARE(checkLevel(level, {.effort = 80}).verdict(), Verdict::Clearable);
    }

    void theRouteIsCalm() {
        const auto replay = checkLevel(battlefield(), {.effort = 500}).stages.front().replay;
        const std::size_t corners = logFlight(*replay).passes.front().route.size();
        QVERIFY2(corners < 2U * replay->ticks() / ticksPerSecond, qPrintable(QString::number(corners)));
    }

    void runningOutOfTimeIsUndecided() {
        QCOMPARE(checkLevel(battlefield(), {.timeLimit = 0ms}).verdict(), Verdict::Undecided);
        QCOMPARE(checkLevel(hopeless(), {.timeLimit = 50ms}).verdict(), Verdict::Undecided);
    }

    void aSearchThatIsMerelyCutShortBlamesNoPlaceThatItGotPast() {
        // The first try misses this tank and runs dry; the second gets it, and then the effort is spent.
        Level level = detourLevel(900);
        for (int column = 240; column < 900; column += 20)
            level.set({column, 12}, Glyph::Tank);
        const StageReport stage = checkLevel(test::shared(level), {.effort = 20}).stages.front();
        QVERIFY2(stage.searchedTo > 260, qPrintable(QString::number(stage.searchedTo.value_or(0))));
        QVERIFY(stage.setbacks.empty());
    }

    void aCancelEndsASearchThatWouldGoOnForHours() {
        std::atomic<bool> stop = false;
        int calls = 0;
        const CheckOptions options{
            .timeLimit = 10h, .cancel = {&stop}, .progress = [&](double) { stop = ++calls > 5; }};
        QCOMPARE(checkLevel(hopeless(), options).verdict(), Verdict::Undecided);
        QVERIFY(stop);
    }

    void progressRisesToOneOnTheCallersThread() {
        std::vector<double> shares;
        bool elsewhere = false;
        checkLevel(battlefield(),
                   {.effort = 500, .threads = 3, .progress = [&, caller = std::this_thread::get_id()](double share) {
                        elsewhere = elsewhere || std::this_thread::get_id() != caller;
                        shares.push_back(share);
                    }});
        QVERIFY(!elsewhere && shares.size() > 3 && std::is_sorted(shares.begin(), shares.end()));
        QCOMPARE(shares.back(), 1.0);
    }

    void theLogHasTheRouteAndTheFuelOfEachColumn() {
        Level level = test::plain(40);
        level.set({20, 6}, Glyph::Tank);
        Replay replay{"scramble", {.level = test::shared(level)}};
        replay.append({}, 100);
        replay.append({Down}, 11);
        replay.append({Fire}, 89);
        const FlightLog log = logFlight(replay);
        QCOMPARE(log.passes.size(), 1);
        QVERIFY(log.passes[0].route == (std::vector<Point>{{45, 140}, {245, 140}, {267, 206}, {445, 206}}));
        QCOMPARE(log.passes[0].fuel.size(), 15);
        QVERIFY(log.passes[0].fuel.front() == (FuelReading{1, 1398}));
        // The shot leaves in tick 112 and needs 26 moves.
        QVERIFY(log.tightest == (FuelReading{11, 1332}));
    }
};

SORTIE_TEST(AutopilotTest)
#include "autopilot_test.moc"
