#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/reach_map.h"
#include "game/scramble/generator/generator.h"
#include "tests/bench/bench.h"
#include "tests/flown/flown_level.h"

#include <QRandomGenerator>

#include <future>

namespace sortie::bench {
namespace {

using flight::Verdict;

/// Fresh on every run, so that the figures come from levels that nothing was tuned on. SORTIE_SEED repeats a run.
std::uint32_t freshSeed() {
    const int given = qEnvironmentVariableIntValue("SORTIE_SEED");
    return given != 0 ? given : QRandomGenerator::global()->bounded(1, 1'000'000);
}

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

void timeGeneratedCourses(std::uint32_t seed) {
    double slowestMap = 0;
    double slowestCheck = 0;
    int cleared = 0;
    for (int difficulty = minDifficulty; difficulty <= maxDifficulty; ++difficulty) {
        const auto level = snapshotOf(*generateCourse({seed, 1000, difficulty}));
        slowestMap = std::max(slowestMap, medianMs(5, [&] { flight::ReachMapper().update(level); }));
        // The generator has flown the course, but not with these dice.
        const flight::CheckOptions options{.seed = seed, .threads = 2};
        slowestCheck = std::max(slowestCheck, medianMs(1, [&] {
                                    cleared +=
                                        flight::checkLevel(level, options).verdict() == Verdict::Clearable ? 1 : 0;
                                }));
    }
    report("whole reach map, 1,000 columns, slowest of 5 courses", slowestMap, "ms", 25);
    report("seven markers on two threads, 1,000 columns, slowest of 5", slowestCheck, "ms", 1000);
    reportAtLeast("of those, cleared", cleared, "courses", maxDifficulty);
}

void solveFlownLevels(std::uint32_t seed) {
    constexpr int levels = 100;
    std::vector<double> times;
    int solved = 0;
    for (std::uint32_t each = seed; each < seed + levels; ++each) {
        const auto level = test::flownLevel(test::mixedStyle(1000, each), each).setup.level;
        times.push_back(medianMs(1, [&] {
            solved +=
                flight::checkLevel(level, {.timeLimit = std::chrono::seconds(10)}).verdict() == Verdict::Clearable;
        }));
    }
    std::sort(times.begin(), times.end());
    reportAtLeast("of 100 levels carved around a flight, solved in 10 s", solved, "levels", 99);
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

} // namespace

SORTIE_BENCH(flight) {
    const std::uint32_t seed = freshSeed();
    report("SORTIE_SEED", seed, "");
    timeLongLevels(seed);
    timeGeneratedCourses(seed);
    report("shading after a brush stroke, 1,000 columns, slowest", slowestStrokeMs(rollingLevel(1000, seed)), "ms", 50);
    report("shading after a brush stroke, 100,000 columns, slowest", slowestStrokeMs(rollingLevel(maxColumns, seed)),
           "ms", 50);
    solveFlownLevels(seed);
}

} // namespace sortie::bench
