#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/reach_map.h"
#include "game/scramble/generator/generator.h"
#include "game/scramble/level/stages.h"
#include "tests/bench/bench.h"
#include "tests/bench/checking.h"
#include "tests/flown/flown_level.h"

#include <future>

namespace sortie::bench {
namespace {

using flight::Verdict;

std::shared_ptr<const Level> snapshotOf(Level level) {
    return std::make_shared<const Level>(std::move(level));
}

/// Paints a wall a cell at a time until it blocks the course, and rubs it out again.
double slowestStrokeMs(Level level) {
    const int column = level.columns() / 20;
    flight::ReachMapper mapper;
    mapper.update(snapshotOf(level), 0, 0);
    double slowest = 0;
    for (int step = 0; step < 2 * playRows; ++step) {
        level.set({column, step % playRows}, step < playRows ? Glyph::Ground : Glyph::Sky);
        const auto snapshot = snapshotOf(level);
        slowest = std::max(slowest, medianMs(1, [&] { mapper.update(snapshot, column - 150, column + 150); }));
    }
    return slowest;
}

QString rulesName(bool wide) {
    return wide ? "wide: " : "classic: ";
}

/// In each stage in turn, puts a block in the sky, makes it a wall and takes it away, and waits each time for that
/// stretch's verdict. As in the editor, one thread works, and the next edit cancels what it is still doing.
double slowestStretchMs(const Level& level, flight::Checker& checker) {
    const Stages stages(level);
    double slowest = 0;
    for (const Stage& stage : stages.all()) {
        for (const int rows : {1, playRows, 0}) {
            Level edited = level;
            for (int row = 0; row < rows; ++row)
                edited.set({stage.marker.column + 20, row}, Glyph::Wall);
            const auto snapshot = snapshotOf(std::move(edited));
            std::atomic<bool> answered = false;
            const auto hear = [&](const flight::CheckReport& report) {
                answered = report.stretch(stage.number) != nullptr;
            };
            slowest = std::max(slowest, medianMs(1, [&] {
                                   checker.check(snapshot, {.threads = 1, .cancel = {&answered}, .settled = hear});
                               }));
        }
    }
    return slowest;
}

void timeGeneratedCourses(std::uint32_t seed, bool wide) {
    double slowestStretch = 0;
    double slowestMap = 0;
    double slowestCheck = 0;
    int cleared = 0;
    for (int difficulty = minDifficulty; difficulty <= maxDifficulty; ++difficulty) {
        const auto level = snapshotOf(*generateCourse({seed, 1000, difficulty, wide}));
        slowestMap = std::max(slowestMap, medianMs(5, [&] { flight::ReachMapper().update(level); }));
        // The generator has flown the course, but not with these dice.
        const flight::CheckOptions options{.seed = seed, .threads = 2};
        slowestCheck = std::max(slowestCheck, medianMs(1, [&] {
                                    cleared += int{flight::checkLevel(level, options).verdict() == Verdict::Clearable};
                                }));
        flight::Checker checker;
        checker.check(level);
        slowestStretch = std::max(slowestStretch, slowestStretchMs(*level, checker));
    }
    const QString rules = rulesName(wide);
    report(rules + "whole reach map, 1,000 columns, slowest of 5 courses", slowestMap, "ms", wide ? 60 : 25);
    report(rules + "seven markers on two threads, 1,000 columns, slowest of 5", slowestCheck, "ms", 500);
    reportAtLeast(rules + "of those, cleared", cleared, "courses", maxDifficulty);
    report(rules + "from an edit to its stretch's verdict, slowest", slowestStretch, "ms", 100);
}

void solveFlownLevels(std::uint32_t seed, bool wide) {
    constexpr int levels = 100;
    std::vector<double> times;
    int solved = 0;
    for (std::uint32_t each = seed; each < seed + levels; ++each) {
        const auto level = test::flownLevel(test::mixedStyle(1000, each, wide), each).setup.level;
        times.push_back(medianMs(1, [&] {
            solved +=
                flight::checkLevel(level, {.timeLimit = std::chrono::seconds(10)}).verdict() == Verdict::Clearable;
        }));
    }
    std::sort(times.begin(), times.end());
    reportAtLeast(rulesName(wide) + "of 100 levels carved around a flight, solved in 10 s", solved, "levels",
                  wide ? 95 : 99);
    report("median", times[levels / 2], "ms");
    report("slowest", times.back(), "ms");
}

/// Gives the time, and raises `peakMb` to the most memory held meanwhile.
double watchedCheckMs(const std::shared_ptr<const Level>& level, const flight::CheckOptions& options, double& peakMb) {
    auto check =
        std::async(std::launch::async, [&] { return medianMs(1, [&] { flight::checkLevel(level, options); }); });
    while (check.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready)
        peakMb = std::max(peakMb, residentMb());
    return check.get();
}

void timeLongLevels(std::uint32_t seed) {
    double peakMb = 0;
    const auto longest = snapshotOf(rollingLevel(maxColumns, seed));
    report("terrain only, 100,000 columns", watchedCheckMs(longest, {.terrainOnly = true}, peakMb), "ms", 3000);
    report("most memory meanwhile", peakMb, "MB", 150);
    const auto tenth = snapshotOf(rollingLevel(maxColumns / 10, seed));
    report("seven markers on two threads, 10,000 columns", watchedCheckMs(tenth, {.threads = 2}, peakMb), "ms");
    report("seven markers on two threads, 100,000 columns", watchedCheckMs(longest, {.threads = 2}, peakMb), "ms");
    report("most memory meanwhile", peakMb, "MB", 130);
}

void timeLongestCourse(std::uint32_t seed, bool wide) {
    const auto level = snapshotOf(*generateCourse({.seed = seed, .columns = maxColumns, .wide = wide}));
    flight::Checker checker;
    report(rulesName(wide) + "a generated course of 100,000 columns on two threads",
           medianMs(1, [&] { checker.check(level, {.threads = 2}); }), "ms", 5000);
    report(rulesName(wide) + "from an edit of it to its stretch's verdict, slowest", slowestStretchMs(*level, checker),
           "ms", 2000);
}

} // namespace

SORTIE_BENCH(flight) {
    const std::uint32_t seed = freshSeed();
    report("SORTIE_SEED", seed, "");
    timeLongLevels(seed);
    report("shading after a brush stroke, 1,000 columns, slowest", slowestStrokeMs(rollingLevel(1000, seed)), "ms", 50);
    report("shading after a brush stroke, 100,000 columns, slowest", slowestStrokeMs(rollingLevel(maxColumns, seed)),
           "ms", 50);
}

SORTIE_BENCH(verdicts) {
    const std::uint32_t seed = freshSeed();
    report("SORTIE_SEED", seed, "");
    for (const bool wide : {false, true})
        timeGeneratedCourses(seed, wide);
    for (const bool wide : {false, true})
        timeLongestCourse(seed, wide);
}

SORTIE_BENCH(autopilot) {
    const std::uint32_t seed = freshSeed();
    report("SORTIE_SEED", seed, "");
    for (const bool wide : {false, true})
        solveFlownLevels(seed, wide);
}

} // namespace sortie::bench
