#include "game/scramble/generator/course_draft.h"
#include "game/scramble/generator/generator.h"
#include "tests/bench/bench.h"

using namespace sortie;

SORTIE_BENCH(generator) {
    for (const bool wide : {false, true}) {
        for (const int difficulty : {1, 3, 5}) {
            std::uint32_t seed = 9000;
            const std::vector<double> times =
                bench::timesOf(7, [&] { generateCourse({++seed, 1'000, difficulty, wide}); });
            const QString what =
                QString("generate 1000 %1 columns, difficulty %2, ").arg(wide ? "wide" : "classic").arg(difficulty);
            bench::report(what + "median", times[3], "ms", 2000);
            bench::report(what + "slowest of 7", times.back(), "ms", 2000);
        }
    }
    bench::report("generate 100 columns", bench::medianMs(5, [] { generateCourse({.columns = 100}); }), "ms");
    bench::report("generate 10000 columns", bench::medianMs(1, [] { generateCourse({.columns = 10'000}); }), "ms",
                  20'000);
    bench::report("draft 100000 columns, without the flight check",
                  bench::medianMs(3, [] { generator::draftCourse({.columns = maxColumns}); }), "ms");
}
