#include "editor/model/level_commands.h"
#include "editor/model/set_pieces.h"
#include "editor/model/stage_commands.h"
#include "editor/view/editor.h"
#include "game/core/random.h"
#include "game/scramble/level/problems.h"
#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QMainWindow>

using namespace sortie;

namespace {

/// An editor on screen, whose times include painting the window.
struct ShownEditor {
    explicit ShownEditor(const Level& level) {
        document.reset(level);
        window.setCentralWidget(editor.page());
        window.resize(1280, 720);
        editor.setActive(true);
        window.show();
        editor.goToCell({level.columns() / 2, 4});
        QCoreApplication::processEvents();
    }

    static void report(const QString& what, int runs, double limitMs, const std::function<void(int)>& action) {
        int run = 0;
        const auto actAndPaint = [&] {
            action(run++);
            // The first pass lays out, and the second paints.
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        };
        bench::report(what, bench::medianMs(runs, actAndPaint), "ms", limitMs);
    }

    /// Wanders over the cells in view.
    void point(int step) {
        tools.pointAt(Pointer::inCell({document.level().columns() / 2 + std::abs(step % 40 - 20), 3 + step / 20 % 9}));
    }

    Document document;
    QMainWindow window;
    Editor editor{document, window};
    Toolbox& tools = editor.canvas().toolbox();
};

void timeEditorSteps(ShownEditor& ui, const QString& size) {
    for (const auto& [tool, name] : {std::pair{&Tool::Brush, "brush"}, {&Tool::Skyline, "skyline"}}) {
        ui.tools.setTool(*tool);
        ui.point(0);
        ui.tools.press();
        ShownEditor::report(name + (" step" + size), 160, 8, [&](int step) { ui.point(step); });
        ui.tools.escape();
    }
    ui.tools.setTool(Tool::Fill);
    ShownEditor::report("fill preview" + size, 40, 8, [&](int step) { ui.point(step); });
    ui.tools.leave();
    Canvas& canvas = ui.editor.canvas();
    ShownEditor::report("scroll" + size, 100, 8, [&](int) { canvas.scrollBy({60, 0}); });
    ShownEditor::report("zoom" + size, 100, 8,
                        [&](int step) { canvas.zoomBySteps(step / 10 % 2 == 0 ? -1 : 1, {400, 250}); });
    canvas.fitRows();
}

void timeLargeEdits(ShownEditor& ui, const QString& size) {
    const Level whole = ui.document.level();
    ui.document.reset(copyBlock(whole, {0, 0, whole.columns() - 10, playRows - 1}));
    ShownEditor::report("insert a column" + size, 9, 100,
                        [&](int) { commands::insertColumns(ui.tools, ui.tools.cell().column, 1); });
    ui.document.reset(Level(whole.columns()));
    ShownEditor::report("fill the whole level" + size, 9, 100, [&](int run) {
        ui.tools.setGlyph(run % 2 == 0 ? Glyph::Wall : Glyph::Ground);
        ui.tools.press();
        ui.tools.release();
    });
    ShownEditor::report("paste a whole level" + size, 9, 100, [&](int run) {
        ui.tools.paste(run % 2 == 0 ? whole : Level(whole.columns()));
        ui.tools.pointAt({});
        ui.tools.press();
        ui.tools.release();
    });
    ShownEditor::report("undo that" + size, 9, 100, [&](int) { ui.document.undoStack().undo(); });
}

void timeRearranging(ShownEditor& ui, const Level& level, const QString& size) {
    ui.document.reset(level);
    ShownEditor::report("move a stage past six" + size, 9, 100, [&](int) { commands::moveStage(ui.tools, 0, 6); });
    bench::report("history of nine such moves" + size, static_cast<double>(ui.document.historyBytes()) / 1e6, "MB", 2);
    ShownEditor::report("delete a stage" + size, 5, 100, [&](int) { commands::deleteStage(ui.tools, 0); });
    ShownEditor::report("duplicate a stage" + size, 3, 100, [&](int) { commands::duplicateStage(ui.tools, 0); });

    const int middle = ui.document.level().columns() / 2;
    ui.editor.goToCell({middle, 4});
    ui.tools.select(Area::ofColumns(middle, middle + 100));
    ShownEditor::report("nudge whole columns" + size, 9, 100, [&](int) { commands::nudgeSelection(ui.tools, 1, 0); });
    ui.point(0);
    ui.tools.press();
    ShownEditor::report("drag whole columns" + size, 40, 33, [&](int step) { ui.point(step); });
    ui.tools.escape();
    ui.tools.paste(copyBlock(level, {0, 0, 99, playRows - 1}), Tool::Insert);
    ShownEditor::report("insert preview" + size, 40, 33, [&](int step) { ui.point(step); });
    ui.tools.useStamp(setPieces().front().stamp.block, Footing::Ground);
    ShownEditor::report("stamp preview" + size, 40, 8, [&](int step) { ui.point(step); });
}

void timeEditsOfNoise() {
    Random random(1);
    Level level(maxColumns, maxRows);
    Area::of(level).forEach([&](Cell cell) { level.set(cell, glyphTable()[random.between(0, 14)].glyph); });
    Document document;
    document.reset(level);
    Toolbox tools(document);
    const auto time = [&](const QString& what, const std::function<void()>& edit) {
        tools.select(Area::of(level));
        bench::report(what + " 100000 x 64 cells of noise", bench::medianMs(1, edit), "ms", 300);
    };
    time("flip", [&] { commands::flip(tools, Flip::Horizontal); });
    time("delete", [&] { commands::erase(tools); });
    bench::report("history of those two", static_cast<double>(document.historyBytes()) / 1e6, "MB", 8);
    time("undo deleting", [&] { document.undoStack().undo(); });
}

void measureHistory(ShownEditor& ui, const QString& size) {
    Random random(1);
    const double before = bench::residentMb();
    for (int stroke = 0; stroke < 10'000; ++stroke) {
        ui.tools.setGlyph(glyphTable()[stroke % 8].glyph);
        const Cell start{random.between(0, 900), random.between(0, playRows - 1)};
        for (int step = 0; step < 20; ++step) {
            ui.tools.pointAt(Pointer::inCell({start.column + step, start.row}));
            if (step == 0)
                ui.tools.press();
        }
        ui.tools.release();
    }
    bench::report("history of 10,000 strokes of 20 cells" + size, bench::residentMb() - before, "MB", 20);
}

} // namespace

SORTIE_BENCH(editor) {
    {
        // Both at once and before all else, so that neither history can grow into memory that was just freed.
        ShownEditor shorter(bench::rollingLevel(1'000));
        ShownEditor longer(bench::rollingLevel(100'000));
        measureHistory(shorter, ", 1000 columns");
        measureHistory(longer, ", 100000 columns");
    }
    timeEditsOfNoise();
    for (const int columns : {1'000, 100'000}) {
        const QString size = QString(", %1 columns").arg(columns);
        const Level level = bench::rollingLevel(columns);
        ShownEditor ui(level);
        timeEditorSteps(ui, size);
        timeLargeEdits(ui, size);
        timeRearranging(ui, level, size);
        bench::report("build and show the editor" + size, bench::medianMs(5, [&] { const ShownEditor another(level); }),
                      "ms");
        bench::report("find problems, in the background" + size, bench::medianMs(5, [&] { findProblems(level); }),
                      "ms");
    }
}
