#include "game/scramble/generator/generator.h"
#include "game/scramble/playtest/playtest.h"
#include "tests/bench/bench.h"

#include <ctime>

namespace sortie::bench {
namespace {

playtest::SharedCourse courseUnder(bool wide, Level level) {
    level.settings.wide = wide;
    return std::make_shared<const scramble::Course>(std::make_shared<const Level>(std::move(level)));
}

void timeWholePlaytest(const QString& name, const playtest::SharedCourse& course) {
    const std::clock_t before = std::clock();
    const double ms = medianMs(1, [&] {
        for (const int marker : playtest::markersOf(*course))
            playtest::playtestStage(course, marker, {.threads = 2});
    });
    report("100 flights of each skill from seven markers on two threads, " + name, ms, "ms", 5000);
    report("their CPU time", 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, "ms", 10'000);
}

void timeFirstFigures(const QString& name, const playtest::SharedCourse& course) {
    std::atomic<bool> stop = false;
    playtest::PlaytestOptions options{.threads = 1, .cancel = {&stop}};
    options.interim = [&](const playtest::StageResult&) { stop = true; };
    report("first figures for a stage, " + name, medianMs(1, [&] { playtest::playtestStage(course, 1, options); }),
           "ms", 1000);
}

/// One stage, with all but a lane through the middle full of things.
Level crowdedLevel() {
    constexpr std::array things{Glyph::Tank, Glyph::Missile, Glyph::Mystery, Glyph::Checkpoint};
    Level level(maxColumns);
    for (int column = 0; column < maxColumns; ++column)
        for (const int row : {0, 1, 2, 3, 11, 12, 13, 14, 15})
            level.set({column, row}, things[(column + row) % things.size()]);
    level.set({0, 7}, markerGlyph(1));
    level.settings.waves.fill({});
    return level;
}

} // namespace

SORTIE_BENCH(playtest) {
    for (const bool wide : {false, true}) {
        const QString rules = wide ? "wide, " : "classic, ";
        const auto usual = courseUnder(wide, generateCourse({1, 1000, 3, wide}).value());
        timeWholePlaytest(rules + "1,000 columns", usual);
        timeFirstFigures(rules + "1,000 columns", usual);
        const auto crowded = courseUnder(wide, crowdedLevel());
        timeFirstFigures(rules + "100,000 crowded columns", crowded);
        report("its fingerprint", medianMs(3, [&] { playtest::fingerprintOf(*crowded, 1); }), "ms", 50);
    }
    report("memory", residentMb(), "MB", 150);
}

} // namespace sortie::bench
