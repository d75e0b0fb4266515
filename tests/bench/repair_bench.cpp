#include "game/scramble/repair/repair.h"
#include "tests/bench/bench.h"
#include "tests/damage/damaged_level.h"

#include <algorithm>

using namespace sortie;

SORTIE_BENCH(repair) {
    constexpr std::size_t cases = 100;
    constexpr std::chrono::milliseconds allowed{2000};
    std::vector<double> times;
    int good = 0;
    int damagedCells = 0;
    int changedCells = 0;
    for (std::uint32_t seed = 7000; times.size() < cases; ++seed) {
        const Level sound = test::soundLevel(seed % 4 < 2 ? 1000 : 500, seed % 2 == 0, seed);
        for (int kind = 0; kind < test::damageKinds && times.size() < cases; ++kind) {
            const Level level = test::damaged(sound, static_cast<test::Damage>(kind), seed);
            const int damage = test::cellsThatDiffer(sound, level);
            // A flagship cannot be buried.
            if (damage == 0)
                continue;
            std::optional<repair::Repair> found;
            times.push_back(bench::medianMs(1, [&] { found = repair::findRepair(level); }));
            if (!found)
                continue;
            good += int{times.back() <= allowed.count() && std::ssize(found->changes) <= damage};
            damagedCells += damage;
            changedCells += static_cast<int>(found->changes.size());
        }
    }
    std::ranges::sort(times);
    bench::reportAtLeast("damaged levels repaired within 2 s, with no more changes than the damage", good, "of 100",
                         95);
    bench::report("a repair, median", times[cases / 2], "ms");
    bench::report("a repair, slowest", times.back(), "ms");
    bench::report("cells changed for every 100 damaged", 100.0 * changedCells / damagedCells, "cells");
}
