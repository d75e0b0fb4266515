#include "game/scramble/generator/generator.h"
#include "tests/bench/bench.h"
#include "tests/bench/checking.h"

#include <QElapsedTimer>

#include <algorithm>

namespace sortie::bench {
namespace {

double msToStretchVerdict(CheckedEditor& rig, Cell cell, Glyph glyph) {
    const int marker = rig.document.stages().numberAt(cell.column);
    return medianMs(1, [&] {
        rig.document.edit({}, [&](LevelEdit& edit) { edit.set(cell, glyph); });
        processEventsUntil([&] { return rig.check->runner().report().stretch(marker) != nullptr; });
    });
}

/// From an edit in the middle of a course that has been checked and flown.
void measureAnswers(const QString& rules, Level level) {
    CheckedEditor rig(std::move(level));
    rig.window.show();
    const Stage stage = rig.document.stages().all()[3];
    std::vector<double> verdicts;
    std::vector<double> figures;
    for (int round = 0; round < 5; ++round) {
        processEventsUntil([&] { return rig.isChecked() && !rig.check->players().isBusy(); });
        QElapsedTimer clock;
        clock.start();
        verdicts.push_back(msToStretchVerdict(rig, {stage.marker.column + 45 + round, playRows - 1}, Glyph::Sky));
        processEventsUntil([&] { return rig.check->players().stage(stage.number)->current; });
        figures.push_back(static_cast<double>(clock.elapsed()));
    }
    std::ranges::sort(verdicts);
    std::ranges::sort(figures);
    report("edit to its stretch's verdict, " + rules, verdicts[2], "ms", 100);
    report("edit to the players' first figures, " + rules, figures[2], "ms", 1000);
}

/// Each edit puts a pigeon in the middle of the field, while the work that the one before started is under way.
void measureLongAnswers(const QString& rules, Level level) {
    CheckedEditor rig(std::move(level));
    rig.window.show();
    const auto slowestEdit = [&](int row) {
        double slowest = 0;
        for (const int column : {100, maxColumns / 2, maxColumns - 300})
            slowest = std::max(slowest, msToStretchVerdict(rig, {column, row}, Glyph::Pigeon));
        return slowest;
    };
    processEventsUntil([&] { return rig.check->runner().percentDone() > 0; });
    const QString what = "edit of 100,000 columns to its stretch's verdict, slowest of start, middle and end, ";
    report(what + "just opened, " + rules, slowestEdit(7), "ms", 2000);
    processEventsUntil([&] { return rig.isChecked(); });
    report(what + "once checked, " + rules, slowestEdit(8), "ms", 2000);
}

} // namespace

SORTIE_BENCH(answers) {
    const std::uint32_t seed = freshSeed();
    report("SORTIE_SEED", seed, "");
    for (const bool wide : {false, true}) {
        const QString rules = wide ? "wide" : "classic";
        measureAnswers(rules, generateCourse({.seed = seed, .wide = wide}).value());
        measureLongAnswers(rules, generateCourse({.seed = seed, .columns = maxColumns, .wide = wide}).value());
    }
}

} // namespace sortie::bench
