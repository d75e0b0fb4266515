#include "editor/check/flight_check_ui.h"
#include "game/scramble/generator/generator.h"
#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QMainWindow>
#include <QRandomGenerator>

namespace sortie::bench {
namespace {

void processEventsUntil(const std::function<bool()>& done) {
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void measureShading(int columns) {
    Document document;
    document.reset(rollingLevel(columns));
    QMainWindow window;
    Editor editor(document, window);
    auto check = std::make_unique<FlightCheck>(document, editor);
    Canvas& canvas = editor.canvas();
    window.setCentralWidget(editor.page());
    window.resize(1280, 720);
    editor.setActive(true);
    check->setActive(true);
    const auto name = [&](const char* what) { return QString("%1, %2 columns").arg(what).arg(columns); };
    const auto awaitShading = [&] {
        processEventsUntil([&] { return check->reach().isCurrent(); });
        canvas.viewport()->repaint();
    };

    const auto show = [&] {
        window.show();
        awaitShading();
    };
    report(name("window to first shading"), medianMs(1, show), "ms");

    // Near the start, the most course lies ahead to be looked over.
    const int firstColumn = columns / 10;
    int step = 0;
    canvas.scrollTo(firstColumn - 2);
    awaitShading();
    const auto brush = [&] {
        const Cell cell{firstColumn + ++step % 25, 6};
        document.edit({}, [&](LevelEdit& edit) {
            edit.set(cell, document.level().at(cell) == Glyph::Sky ? Glyph::Ground : Glyph::Sky);
        });
    };
    const auto stroke = [&] {
        brush();
        const quint64 painted = document.revision();
        processEventsUntil([&] { return check->reach().revision() >= painted; });
        canvas.viewport()->repaint();
    };
    const std::optional<double> limit = columns <= 1000 ? std::optional(50.0) : std::nullopt;
    report(name("stroke to shading on screen"), medianMs(25, stroke), "ms", limit);

    // Each timed step falls just after the start of a job that knows nothing of it, which is the worst case.
    QTimer drag;
    QObject::connect(&drag, &QTimer::timeout, brush);
    drag.start(8);
    report(name("the same during a drag"), medianMs(25, stroke), "ms", limit);
    drag.stop();

    const auto scroll = [&] {
        canvas.scrollBy({7, 0});
        editor.page()->repaint();
    };
    if (columns <= 1000)
        processEventsUntil([&] { return check->runner().state() == CheckRunner::State::Done; });
    report(name("scroll with shading"), medianMs(60, scroll), "ms", 8);
    canvas.setZoom(0, {});
    awaitShading();
    report(name("scroll with shading, zoomed out"), medianMs(60, scroll), "ms", 8);

    if (check->runner().isBusy()) {
        processEventsUntil([&] { return !check->runner().isBusy() || check->runner().percentDone() > 10; });
        report(name("memory while checking"), residentMb(), "MB", 125);
    }
    report(name("close the flight check"), medianMs(1, [&] { check.reset(); }), "ms", 100);
}

/// From an edit in the middle of a course that has been checked and flown.
void measureAnswers(const char* rules, Level level) {
    Document document;
    document.reset(std::move(level));
    QMainWindow window;
    Editor editor(document, window);
    FlightCheck check(document, editor);
    window.setCentralWidget(editor.page());
    editor.setActive(true);
    check.setActive(true);
    window.show();
    const Stage stage = document.stages().all()[3];
    std::vector<double> verdicts;
    std::vector<double> figures;
    for (int round = 0; round < 5; ++round) {
        processEventsUntil(
            [&] { return check.runner().state() == CheckRunner::State::Done && !check.players().isBusy(); });
        QElapsedTimer clock;
        clock.start();
        document.edit({},
                      [&](LevelEdit& edit) { edit.set({stage.marker.column + 45 + round, playRows - 1}, Glyph::Sky); });
        processEventsUntil([&] { return check.runner().report().stretch(stage.number) != nullptr; });
        verdicts.push_back(clock.elapsed());
        processEventsUntil([&] { return check.players().stage(stage.number)->current; });
        figures.push_back(clock.elapsed());
    }
    std::ranges::sort(verdicts);
    std::ranges::sort(figures);
    report(QString("edit to its stretch's verdict, %1").arg(rules), verdicts[2], "ms", 100);
    report(QString("edit to the players' first figures, %1").arg(rules), figures[2], "ms", 1000);
}

} // namespace

SORTIE_BENCH(answers) {
    for (const bool wide : {false, true})
        measureAnswers(wide ? "wide" : "classic",
                       *generateCourse({.seed = QRandomGenerator::global()->generate(), .wide = wide}));
}

SORTIE_BENCH(shading) {
    measureShading(1000);
    measureShading(maxColumns);
}

} // namespace sortie::bench
