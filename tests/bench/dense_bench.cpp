#include "game/scramble/flight/flight_check.h"
#include "game/scramble/flight/shared_course.h"
#include "game/scramble/playtest/playtest.h"
#include "game/scramble/repair/repair.h"
#include "tests/bench/bench.h"

#include <future>

namespace sortie::bench {
namespace {

/// A wide level that is full of one thing, but for the start and a corridor of so many rows with tanks in it.
std::shared_ptr<const Level> denseLevel(int columns, Glyph glyph, int corridorRows) {
    constexpr int startRow = playRows / 2;
    Level level(columns);
    level.settings.wide = true;
    const int top = startRow - corridorRows / 2;
    for (int column = 8; column < columns; ++column)
        for (int row = 0; row < playRows; ++row)
            if (row < top || row >= top + corridorRows)
                level.set({column, row}, glyph);
    for (int column = 20; column < columns; column += 20)
        level.set({column, startRow + 2}, Glyph::Tank);
    level.set({0, startRow}, markerGlyph(1));
    return std::make_shared<const Level>(std::move(level));
}

/// How long work takes to stop when it is cancelled after a while. It raises `peakMb` to the memory held then.
double msToCancel(double& peakMb, const std::function<void(flight::Cancel)>& work) {
    std::atomic<bool> stop = false;
    auto running = std::async(std::launch::async, [&] { work({&stop}); });
    running.wait_for(std::chrono::milliseconds(700));
    peakMb = std::max(peakMb, residentMb());
    stop = true;
    return medianMs(1, [&] { running.get(); });
}

void timeCancels() {
    double check = 0;
    double players = 0;
    double repair = 0;
    double peakMb = 0;
    for (const scramble::Kind& kind : scramble::placedKinds()) {
        const auto level = denseLevel(maxColumns, kind.glyph, 0);
        check = std::max(check, msToCancel(peakMb, [&](flight::Cancel cancel) {
                             flight::checkLevel(level, {.threads = 1, .cancel = cancel});
                         }));
        players =
            std::max(players, msToCancel(peakMb, [&](flight::Cancel cancel) {
                         playtest::playtestStage(flight::sharedCourseOf(level), 1, {.threads = 1, .cancel = cancel});
                         playtest::findUnfairness(flight::sharedCourseOf(level), 1, cancel);
                     }));
        repair = std::max(repair, msToCancel(peakMb, [&](flight::Cancel cancel) {
                              repair::findRepair(*level, {.threads = 1, .cancel = cancel});
                          }));
    }
    report("100,000 columns full of each kind in turn: slowest cancel of the check", check, "ms", 250);
    report("of the players", players, "ms", 250);
    report("of a repair", repair, "ms", 250);
    report("most memory meanwhile", peakMb, "MB", 200);
}

} // namespace

SORTIE_BENCH(dense) {
    const auto corridor = denseLevel(1000, Glyph::Turret, playRows - 4);
    flight::Verdict verdict{};
    report("check of 1,000 columns between two rows of turrets above and below",
           medianMs(1, [&] { verdict = flight::checkLevel(corridor, {.threads = 2}).verdict(); }), "ms", 5000);
    reportAtLeast("of that, cleared", int{verdict == flight::Verdict::Clearable}, "levels", 1);
    report("its playtest",
           medianMs(1, [&] { playtest::playtestStage(flight::sharedCourseOf(corridor), 1, {.threads = 2}); }), "ms",
           5000);
    for (const auto& [name, glyph] : {std::pair("turret", Glyph::Turret), std::pair("base", Glyph::Base)}) {
        const auto full = denseLevel(maxColumns, glyph, 0);
        report(QString("proofs for 100,000 columns, every cell a %1").arg(name),
               medianMs(1, [&] { flight::checkLevel(full, {.terrainOnly = true}); }), "ms", 3000);
    }
    timeCancels();
}

} // namespace sortie::bench
