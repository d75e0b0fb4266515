#include "editor/model/set_pieces.h"
#include "editor/model/settings_commands.h"
#include "editor/model/stage_commands.h"
#include "editor/model/starter_level.h"
#include "game/core/random.h"
#include "game/files/terrain/terrain_text.h"
#include "tests/editor/model/workbench.h"

using namespace sortie;
using test::Workbench;

namespace {

void rearrangeAtRandom(Workbench& bench, Random& random) {
    Toolbox& tools = bench.tools;
    const Level& level = bench.document.level();
    const auto anywhere = [&] { return Cell{random.between(0, level.columns()), random.between(0, level.rows() - 1)}; };
    const Cell cell = anywhere();
    const Area stretch = Area::ofColumns(cell.column, cell.column + random.between(0, 8)).within(Area::of(level));
    switch (random.between(0, 6)) {
    case 0:
        return commands::moveStage(tools, cell.column, random.between(-3, 3));
    case 1:
        return commands::duplicateStage(tools, cell.column, random.between(-3, 3));
    case 2:
        return commands::deleteStage(tools, cell.column);
    case 3:
        if (tools.selection().empty())
            tools.select(stretch);
        return commands::nudgeSelection(tools, random.between(-3, 3), 0);
    case 4:
        tools.setTool(Tool::Select);
        tools.select(stretch);
        break;
    case 5:
        tools.paste(copyBlock(level, Area::between(cell, anywhere())), Tool::Insert);
        break;
    default:
        const Stamp& stamp = setPieces()[random.between(0, static_cast<int>(setPieces().size()) - 1)].stamp;
        tools.useStamp(stamp.block, stamp.footing);
    }
    bench.drag({cell, anywhere()}, {.plain = random.percent(25)});
}

void editAtRandom(Workbench& bench, Random& random) {
    if (random.percent(25))
        return rearrangeAtRandom(bench, random);
    Toolbox& tools = bench.tools;
    const Level& level = bench.document.level();
    const auto anywhere = [&] {
        return Cell{random.between(-2, std::min(level.columns(), 50) + 4), random.between(-1, level.rows())};
    };
    switch (random.between(0, 21)) {
    case 0:
        return commands::insertColumns(tools, anywhere().column + 2, random.between(1, 5));
    case 1:
        return commands::deleteColumns(tools);
    case 2:
        return commands::resize(tools, random.between(1, 50), random.between(playRows, playRows + 3));
    case 3:
        return commands::flip(tools, random.percent(50) ? Flip::Horizontal : Flip::Vertical);
    case 4:
        return commands::erase(tools);
    case 5:
        return commands::nudgeSelection(tools, random.between(-3, 3), random.between(-3, 3));
    case 6:
        return commands::changeSettings(tools, verbatim("Settings"), [&](LevelSettings& settings) {
            settings.name = std::to_string(random.next());
            settings.waves[random.between(0, stageCount - 1)].ufos = random.percent(50);
            settings.description = std::to_string(random.next());
            settings.waves[random.between(0, stageCount - 1)].rate = random.between(minWaveRate, maxWaveRate);
            settings.styles[random.between(0, stageCount - 1)] = {static_cast<Look>(random.between(0, 7)),
                                                                  settings.name};
        });
    case 20:
        return commands::renumberMarkers(tools);
    case 21:
        return commands::setWideRules(tools, !level.settings.wide);
    case 7:
        tools.paste(copyBlock(level, Area::between(anywhere(), anywhere())));
        break;
    case 8:
        tools.useStamp(copyBlock(level, Area::between(anywhere(), anywhere())));
        break;
    case 9:
    case 10:
        tools.setTool(Tool::Select);
        break;
    default:
        tools.setGlyph(glyphTable()[random.between(0, static_cast<int>(glyphTable().size()) - 1)].glyph);
        tools.setTool(*toolBarTools[random.between(0, toolBarTools.size() - 1)]);
    }
    bench.drag({anywhere(), anywhere(), anywhere()}, {{}, random.percent(25), random.percent(25)},
               random.percent(85) ? Toolbox::Button::Use : Toolbox::Button::Erase);
}

void beginPainting(Workbench& bench) {
    bench.tools.setGlyph(Glyph::Wall);
    bench.tools.pointAt(Pointer::inCell({0, 15}));
    bench.tools.press();
    bench.tools.pointAt(Pointer::inCell({1, 15}));
}

Level noise(int columns, int rows, Random& random) {
    Level level(columns, rows);
    Area::of(level).forEach([&](Cell cell) { level.set(cell, glyphTable()[random.between(0, 14)].glyph); });
    return level;
}

void pasteNoise(Workbench& bench, Random& random) {
    bench.tools.paste(noise(100, playRows, random));
    bench.drag({{0, 0}});
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunOfEditsUndoesToTheFirstBytesAndRedoesToTheLast() {
        for (int seed = 1; seed <= 30; ++seed) {
            Random random(seed);
            Workbench bench{U"１....２...★..", U"..Ｍ▲■△.Ｆ..Ｂ.", U"■■■■■■■■■■■■"};
            QUndoStack& history = bench.document.undoStack();
            const auto bytes = [&] { return levelToText(bench.document.level()).toUtf8(); };
            QByteArrayList states{bytes()};
            int steps = 0;
            for (int edit = 0; edit < 120; ++edit) {
                if (random.percent(5))
                    history.setIndex(random.between(history.index() / 2, history.count()));
                const int before = history.index();
                editAtRandom(bench, random);
                QVERIFY2(history.index() - before <= 1, "a gesture is one step");
                steps += history.index() - before;
                if (history.index() > before)
                    states = states.first(history.index()) << bytes();
                QCOMPARE(bytes(), states[history.index()]);
                QVERIFY(bench.document.stages() == Stages(bench.document.level()));
            }
            QVERIFY(steps > 50);
            for (history.setIndex(history.count()); history.canUndo();) {
                history.undo();
                QCOMPARE(bytes(), states[history.index()]);
                QVERIFY(bench.document.stages() == Stages(bench.document.level()));
            }
            history.setIndex(history.count());
            QCOMPARE(bytes(), states.last());
        }
    }

    void anEditThatAnswersAnotherChangeCannotBreakTheHistory() {
        for (int seed = 1; seed <= 10; ++seed) {
            Random random(seed);
            Workbench bench{U"１....２...★..", U"■■■■■■■■■■■■"};
            Document& document = bench.document;
            const Level first = document.level();
            const auto meddle = [&] {
                const Cell cell{random.between(0, 60), random.between(0, playRows - 1)};
                if (random.percent(30))
                    document.edit("Meddle", [&](LevelEdit& edit) { edit.set(cell, Glyph::Wall); });
            };
            connect(&document, &Document::changed, this, meddle);
            connect(&document, &Document::rewound, this, meddle);
            for (int edit = 0; edit < 40; ++edit) {
                editAtRandom(bench, random);
                const Level last = document.level();
                document.tryOut([](LevelEdit& change) { change.insertColumns(0, 3); }, Area::of(last),
                                [&](const Level&, const Stages&, Area) { meddle(); });
                const int index = document.undoStack().index();
                document.undoStack().setIndex(0);
                QVERIFY(document.level() == first);
                document.undoStack().setIndex(index);
                QVERIFY(document.level() == last);
            }
        }
    }

    void theOldestStepsGoAndTheRestStayRight() {
        constexpr std::size_t budget = 12'000;
        for (int seed = 1; seed <= 10; ++seed) {
            Random random(seed);
            Workbench bench({U"１....２...★..", U"■■■■■■■■■■■■"}, budget);
            QUndoStack& history = bench.document.undoStack();
            bool shownModified = false;
            connect(&bench.document, &Document::modifiedChanged, this, [&](bool now) { shownModified = now; });
            std::vector<Level> states{bench.document.level()};
            std::size_t saved = 0;
            for (int edit = 0; edit < 150; ++edit) {
                const quint64 revision = bench.document.revision();
                editAtRandom(bench, random);
                if (bench.document.revision() != revision)
                    states.push_back(bench.document.level());
                if (random.percent(5)) {
                    bench.document.markSaved();
                    saved = states.size() - 1;
                }
                QVERIFY(bench.document.historyBytes() <= budget || history.count() == 1);
                for (std::size_t state = states.size() - 1; edit % 10 == 0; --state) {
                    QVERIFY(bench.document.level() == states[state]);
                    QCOMPARE(bench.document.isModified(), state != saved);
                    QCOMPARE(shownModified, state != saved);
                    if (!history.canUndo())
                        break;
                    history.undo();
                }
                history.setIndex(history.count());
            }
            QVERIFY(history.count() < std::ssize(states) / 2);
            bench.document.reset(starterLevel());
            QCOMPARE(bench.document.historyBytes(), 0U);
        }
    }

    void aStepLargerThanTheBudgetCanStillBeUndone() {
        Random random(1);
        Workbench bench({U"...."}, 100);
        pasteNoise(bench, random);
        const Level before = bench.document.level();
        pasteNoise(bench, random);
        QCOMPARE(bench.document.undoStack().count(), 1);
        bench.document.undoStack().undo();
        QVERIFY(bench.document.level() == before);
        QVERIFY(bench.document.isModified());
    }

    void escapeTakesBackAStrokeThatPushedOlderStepsOut() {
        Random random(1);
        Workbench bench({U"...."}, 100);
        pasteNoise(bench, random);
        const Level before = bench.document.level();
        beginPainting(bench);
        bench.tools.pointAt(Pointer::inCell({30, 2}));
        bench.tools.escape();
        QVERIFY(bench.document.level() == before);
    }

    void anEditOfEveryCellKeepsAboutAByteForEach() {
        Random random(1);
        const Level level = noise(2000, maxRows, random);
        const std::size_t cells = std::size_t{2000} * maxRows;
        const std::initializer_list<std::pair<std::size_t, void (*)(Toolbox&)>> edits{
            {0, [](Toolbox& tools) { commands::flip(tools, Flip::Horizontal); }},
            {0, [](Toolbox& tools) { commands::flip(tools, Flip::Vertical); }},
            {cells, commands::erase},
            {cells, commands::deleteColumns},
            {cells, [](Toolbox& tools) { commands::nudgeSelection(tools, 1, 0); }},
            {cells, [](Toolbox& tools) { commands::resize(tools, 2000, playRows); }}};
        for (const auto& [bytes, edit] : edits) {
            Workbench bench{U"."};
            bench.document.reset(level);
            bench.tools.select(Area::of(level));
            edit(bench.tools);
            QVERIFY(bench.document.level() != level);
            QCOMPARE_LT(bench.document.historyBytes(), bytes + 1000);
            bench.document.undoStack().undo();
            QVERIFY(bench.document.level() == level);
        }
    }

    void savingInMidStrokeLeavesTheRestUnsaved() {
        Workbench bench{U"...."};
        beginPainting(bench);
        bench.document.markSaved();
        bench.tools.pointAt(Pointer::inCell({3, 15}));
        QVERIFY(bench.document.isModified());
        bench.document.undoStack().undo();
        QCOMPARE(bench.rows(15), QStringList("●●.."));
        QVERIFY(!bench.document.isModified());
    }

    void undoOrEscapeInMidStrokeEndsIt() {
        for (const bool escapes : {false, true}) {
            Workbench bench{U"...."};
            beginPainting(bench);
            escapes ? bench.tools.escape() : bench.document.undoStack().undo();
            bench.tools.pointAt(Pointer::inCell({3, 15}));
            bench.tools.release();
            QCOMPARE(bench.rows(15), QStringList("...."));
        }
    }

    void aStrokeDoesNotReachIntoTheNextLevel() {
        Workbench bench{U"...."};
        bench.tools.press();
        bench.document.reset(starterLevel());
        bench.tools.pointAt(Pointer::inCell({3, 3}));
        bench.tools.release();
        QVERIFY(bench.document.level() == starterLevel());
        QVERIFY(!bench.document.isModified());
    }

    void aSnapshotIsSharedAndNeverChanges() {
        Workbench bench{U"...."};
        const auto snapshot = bench.document.snapshot();
        QCOMPARE(bench.document.snapshot(), snapshot);
        beginPainting(bench);
        QCOMPARE(snapshot->at({0, 15}), Glyph::Sky);
        QCOMPARE(bench.document.snapshot()->at({0, 15}), Glyph::Wall);
    }
};

SORTIE_TEST(HistoryTest)
#include "history_test.moc"
