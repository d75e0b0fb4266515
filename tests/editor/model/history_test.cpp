#include "editor/model/starter_level.h"
#include "game/core/random.h"
#include "game/files/terrain/terrain_text.h"
#include "tests/editor/model/workbench.h"

using namespace sortie;
using test::Workbench;

namespace {

void editAtRandom(Workbench& bench, Random& random) {
    Toolbox& tools = bench.tools;
    const Level& level = bench.document.level();
    const auto anywhere = [&] {
        return Cell{random.between(-2, std::min(level.columns(), 50) + 4), random.between(-1, level.rows())};
    };
    switch (random.between(0, 19)) {
    case 0:
        QVERIFY(commands::insertColumns(tools, random.between(1, 5)));
        return;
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
        return bench.document.edit("Settings", [&](LevelEdit& edit) {
            LevelSettings settings = level.settings;
            settings.name = std::to_string(random.next());
            settings.waves[random.between(0, stageCount - 1)].ufos = random.percent(50);
            edit.setSettings(settings);
        });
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
        tools.setTool(*toolBarTools[random.between(0, toolBarTools.size() - 3)]); // all but Picker and Select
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
            for (int edit = 0; edit < 120; ++edit) {
                if (random.percent(5))
                    history.setIndex(random.between(history.index() / 2, history.count()));
                const int before = history.index();
                editAtRandom(bench, random);
                QVERIFY2(history.index() - before <= 1, "a gesture is one step");
                if (history.index() > before)
                    states = states.first(history.index()) << bytes();
                QCOMPARE(bytes(), states[history.index()]);
                QVERIFY(bench.document.stages() == Stages(bench.document.level()));
            }
            QVERIFY(history.count() > 20);
            for (history.setIndex(history.count()); history.canUndo();) {
                history.undo();
                QCOMPARE(bytes(), states[history.index()]);
                QVERIFY(bench.document.stages() == Stages(bench.document.level()));
            }
            history.setIndex(history.count());
            QCOMPARE(bytes(), states.last());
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
