#include "game/core/random.h"
#include "tests/game/scramble/playtest/trials.h"

using namespace sortie;
using namespace sortie::playtest;
using namespace sortie::test;

class StageResultsTest : public QObject {
    Q_OBJECT

    static Level stormyTunnel() {
        Level level = tunnel(2);
        level.settings.waves[0].ufos = true;
        return level;
    }

private slots:
    void threadsAndBatchesChangeNothingButTheSeedDoes() {
        const SharedCourse course = courseOf(stormyTunnel());
        const StageResult alone = playtestStage(course, 1, {.flights = 30, .threads = 1});
        QCOMPARE(playtestStage(course, 1, {.flights = 30, .threads = 3, .interim = [](const StageResult&) {}}), alone);
        QCOMPARE(playtestStage(course, 1, {{Skill::Expert}, 30}).skills[0], alone.skills[2]);
        QVERIFY(playtestStage(course, 1, {.flights = 30, .seed = 2}) != alone);
    }

    void everyFlightIsAReplayThatEndsAsCounted() {
        const SharedCourse course = courseOf(stormyTunnel());
        std::vector<std::pair<FlightId, Replay>> flights;
        PlaytestOptions options{.flights = 10};
        options.flown = [&](const FlightId& id, const Replay& replay) { flights.emplace_back(id, replay); };
        const StageResult stage = playtestStage(course, 1, options);
        QCOMPARE(flights.size(), 30);
        std::array<int, 3> passed{};
        for (const auto& [id, replay] : flights) {
            const Outcome outcome = play(replay).status().outcome;
            QCOMPARE(outcome, replay.result);
            QCOMPARE(outcome.deaths, outcome.cleared ? 0 : 1);
            QCOMPARE(replayOf(course, id).inputs, replay.inputs);
            passed[static_cast<int>(id.skill)] += outcome.cleared ? 1 : 0;
        }
        for (const SkillResult& skill : stage.skills)
            QCOMPARE(skill.passed, passed[static_cast<int>(skill.skill)]);
    }

    void aFlightEndsAtTheNextMarker() {
        Level level = field(60, false, {{{30, 6}, markerGlyph(2)}});
        paint(level, {50, 0}, {50, 12});
        QCOMPARE(passRateOf(trial(level, 5)), 1.0);
        const scramble::Scramble game = play(replayOf(courseOf(level), {}));
        QCOMPARE(game.stage(), 2);
        QCOMPARE(game.shipAt().x / cellWidth, 30);
    }

    void theFiguresPointAtAWall() {
        Level level = field(50);
        paint(level, {30, 0}, {30, 12});
        const StageResult stage = trial(level, 10);
        const WorstPlace worst = stage.worst.value();
        QCOMPARE(worst.crashes.cell.column, 29);
        QCOMPARE(worst.crashes.count, 30);
        QCOMPARE(stage.danger.size(), 30);
        QCOMPARE(stage.danger[20], 0.0F);
        QCOMPARE(stage.danger[29], 1.0F);
        const Point crash = play(replayOf(courseOf(level), worst.typical)).shipBox().centre();
        QCOMPARE((Cell{crash.x / cellWidth, crash.y / cellHeight}), worst.crashes.cell);
        // Seven a column, from column 1, where the ship's centre starts.
        QCOMPARE(stage.fuel[11], (flight::FuelReading{11, scramble::fullFuel - 69}));
    }

    void aLongStageGivesFiguresOnTheWayAndCanBeCancelled() {
        std::atomic<bool> stop = false;
        std::vector<StageResult> told;
        PlaytestOptions options{.threads = 1, .cancel = {&stop}};
        options.interim = [&](const StageResult& stage) {
            told.push_back(stage);
            stop = true;
        };
        Level level = field(5000);
        for (int column = 20; column < 5000; column += 20)
            level.set({column, 12}, Glyph::Tank);
        playtestStage(courseOf(level), 1, options);
        QCOMPARE(told.size(), 1);
        QCOMPARE(told[0].flownTo, 80);
        QCOMPARE(told[0].skills[2].passed, 8);
    }

    void whatACallbackThrowsComesOut() {
        PlaytestOptions options{.flights = 30, .threads = 3};
        options.flown = [](const FlightId&, const Replay&) { throw std::length_error("full"); };
        QVERIFY_THROWS_EXCEPTION(std::length_error, playtestStage(courseOf(field(20)), 1, options));
    }

    void oddLevelsAreFlown() {
        for (const Level& level : {Level(0), Level(1, 1), field(30, true, {{{2, 6}, Glyph::Ground}}),
                                   field(30, false, {{{0, 2}, markerGlyph(2)}})}) {
            QCOMPARE(trial(level, 2).skills[0].flights, 2);
            QVERIFY(findUnfairness(courseOf(level), 1).restarts.empty());
        }
    }

    void anEditThatKeepsTheFingerprintKeepsTheResult() {
        Random random(5);
        int kept = 0;
        for (const bool wide : {false, true}) {
            Level level = field(260, wide,
                                {{{60, 6}, markerGlyph(2)},
                                 {{100, 6}, markerGlyph(3)},
                                 {{90, 12}, Glyph::Base},
                                 {{250, 12}, Glyph::Base}});
            level.settings.waves[1] = {true, true, true};
            const auto resultOf = [](const Level& each) { return playtestStage(courseOf(each), 2, {.flights = 2}); };
            for (int round = 0; round < 40; ++round) {
                Level edited = level;
                const int column = random.between(1, 259);
                paint(edited, {column, 7}, {column, 12},
                      glyphTable()[random.between(0, static_cast<int>(glyphTable().size()) - 1)].glyph);
                const bool same = fingerprintOf(*courseOf(edited), 2) == fingerprintOf(*courseOf(level), 2);
                kept += same ? 1 : 0;
                QVERIFY(!same || resultOf(edited) == resultOf(level));
            }
            const std::uint64_t print = fingerprintOf(*courseOf(level), 2);
            level.settings.name = "Renamed";
            level.settings.waves[0].ufos = true;
            QCOMPARE(fingerprintOf(*courseOf(level), 2), print);
            level.settings.waves[1].rate = 200;
            QCOMPARE_NE(fingerprintOf(*courseOf(level), 2), print);
        }
        QCOMPARE_GE(kept, 25);
    }

    void aRestartThatFewSurviveIsAProblem() {
        Level level = field(90, true, {{{40, 11}, Glyph::Checkpoint}, {{60, 11}, Glyph::Checkpoint}});
        // Far enough to steer round, and too near.
        paint(level, {6, 5}, {6, 7});
        paint(level, {43, 6}, {43, 12});
        const auto places = [&] {
            std::vector<Cell> cells;
            for (const Problem& problem : findUnfairness(courseOf(level), 1).restarts)
                cells.push_back(problem.cell);
            return cells;
        };
        QCOMPARE(places(), (std::vector<Cell>{{40, 11}}));
        paint(level, {3, 4}, {3, 8});
        QCOMPARE(places(), (std::vector<Cell>{{0, 6}, {40, 11}}));
    }

    void onlyTheFirstPlaceThatNeedsFallingBackIsAProblem() {
        QVERIFY(!findUnfairness(courseOf(shaft(8)), 1).fallBack);
        QVERIFY(!findUnfairness(courseOf(shaft(1)), 1).fallBack);
        Level twice = shaft(3);
        twice.resize(120, playRows);
        for (int column = 0; column < 60; ++column)
            for (int row = 0; row < playRows; ++row)
                twice.set({60 + column, row}, twice.at({column, row}));
        twice.set({60, 6}, markerGlyph(2));
        const std::array stages{findUnfairness(courseOf(twice), 1), findUnfairness(courseOf(twice), 2)};
        QCOMPARE(stages[1].fallBack.value().cell.column, 92);
        const std::vector<Problem> problems = problemsOf(stages);
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0].cell.column, 32);
    }

    void aLevelsWordWeighsItsHardestStage() {
        const auto passing = [](int passed) {
            return StageResult{.skills = {{Skill::Regular, 100, passed}}, .crashes = {{.count = 100 - passed}}};
        };
        QCOMPARE(difficultyOf(passing(90)), Difficulty::Easy);
        QCOMPARE(difficultyOf(passing(10)), Difficulty::VeryHard);
        QCOMPARE(difficultyOf(std::array{passing(100), passing(100), passing(10)}), Difficulty::Hard);
        QCOMPARE(difficultyOf(std::array{passing(100), passing(0)}), Difficulty::Unbeaten);
    }
};

SORTIE_TEST(StageResultsTest)
#include "stage_results_test.moc"
