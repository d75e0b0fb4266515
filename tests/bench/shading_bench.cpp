#include "tests/bench/bench.h"
#include "tests/bench/checking.h"

#include <QTimer>

namespace sortie::bench {
namespace {

void measureShading(int columns) {
    CheckedEditor rig(rollingLevel(columns));
    Document& document = rig.document;
    Editor& editor = rig.editor;
    std::unique_ptr<FlightCheck>& check = rig.check;
    Canvas& canvas = editor.canvas();
    const auto name = [&](const char* what) { return QString("%1, %2 columns").arg(what).arg(columns); };
    const auto awaitShading = [&] {
        processEventsUntil([&] { return check->reach().isCurrent(); });
        canvas.viewport()->repaint();
    };

    const auto show = [&] {
        rig.window.show();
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
        processEventsUntil([&] { return rig.isChecked(); });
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

} // namespace

SORTIE_BENCH(shading) {
    measureShading(1000);
    measureShading(maxColumns);
}

} // namespace sortie::bench
