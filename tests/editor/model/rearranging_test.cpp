#include "editor/model/column_edits.h"
#include "editor/model/stage_commands.h"
#include "game/core/random.h"
#include "game/desktop/text/translation.h"
#include "game/files/built_in_levels.h"
#include "game/scramble/level/problems.h"
#include "tests/editor/model/workbench.h"

using namespace sortie;
using test::Workbench;

namespace {

/// Its stages are named a, b, c and so on, and refusals are noted.
struct Course : Workbench {
    explicit Course(std::initializer_list<std::u32string_view> bottomRows) : Workbench(bottomRows) {
        Level level = document.level();
        for (int index = 0; index < stageCount; ++index) {
            level.settings.styles[index].name = std::string(1, static_cast<char>('a' + index));
            level.settings.waves[index].rate = 50 + index;
        }
        document.reset(level);
        QObject::connect(&tools, &Toolbox::refused, &tools, [this](const Phrase& why) { refusal = toText(why); });
    }

    /// From left to right; a question mark for one whose settings have come apart.
    QString names() const {
        const LevelSettings& settings = document.level().settings;
        QString all;
        for (const Stage& stage : document.stages().all()) {
            const char name = settings.styles[stage.number - 1].name[0];
            Waves waves = defaultWaves(name - 'a' + 1);
            waves.rate = 50 + name - 'a';
            const bool whole = settings.waves[stage.number - 1] == waves &&
                               settings.lookOf(stage.number) == static_cast<Look>(name - 'a');
            all += whole ? name : '?';
        }
        return all;
    }

    QString refusal;
};

int countOf(const Level& level, Role role) {
    int count = 0;
    Area::of(level).forEach([&](Cell cell) { count += int{roleOf(level.at(cell)) == role}; });
    return count;
}

} // namespace

class RearrangingTest : public QObject {
    Q_OBJECT

private slots:
    void aStageMovesWithItsSettingsAndTheLeadInStays() {
        Course course{U"Ｕ１.Ｍ２Ｆ３謎..", U"■■■■■■■■■■"};
        commands::moveStage(course.tools, 0, 2);
        QCOMPARE(course.rows(14, 14), QStringList("Ｕ１Ｆ２謎..３.Ｍ"));
        QCOMPARE(course.names(), "bca");
        QVERIFY(course.tools.selection() == (Area{7, 0, 9, 15}));
        commands::moveStage(course.tools, 7, 1);
        QCOMPARE(course.document.undoStack().count(), 1);
        commands::moveStage(course.tools, 7, -1);
        QCOMPARE(course.names(), "bac");
    }

    void stagesAreDuplicatedUpToSevenAndDeletedDownToOne() {
        Course course{U"１Ｍ２Ｆ", U"■■■■"};
        commands::duplicateStage(course.tools, 0);
        commands::duplicateStage(course.tools, 5, -2);
        QCOMPARE(course.rows(14, 14), QStringList("１Ｆ２Ｍ３Ｍ４Ｆ"));
        for (int copy = 0; copy < 4; ++copy)
            commands::duplicateStage(course.tools, 0, stageCount);
        QCOMPARE(course.names(), "baabbbb");
        QVERIFY(course.refusal.startsWith("That would make 8 stages"));

        commands::deleteStage(course.tools, 0);
        QCOMPARE(course.names(), "aabbbb");
        for (int stage = 0; stage < 6; ++stage)
            commands::deleteStage(course.tools, 0);
        QCOMPARE(course.rows(14, 14), QStringList("１Ｆ"));
        QVERIFY(course.refusal.contains("only stage"));
    }

    void theEndingStaysAtTheEnd() {
        Course course{U"１Ｍ２Ｆ........................Ｂ.", U"■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■"};
        commands::moveStage(course.tools, 2, -1);
        QCOMPARE(course.rows(14, 14), QStringList("１Ｆ............２Ｍ............Ｂ."));
        // The last stage is then little more than the ending.
        for (const auto& [column, places] : {std::pair{0, 1}, {14, -1}}) {
            commands::moveStage(course.tools, column, places);
            QVERIFY(std::exchange(course.refusal, {}).startsWith("Stage 2 ends the course"));
        }
        commands::duplicateStage(course.tools, 0, 2);
        QCOMPARE(course.names(), "ba");
        commands::duplicateStage(course.tools, 0);
        QCOMPARE(course.names(), "bba");
    }

    void aFlagshipKeepsItsArena() {
        Level level(400);
        level.set({0, 5}, markerGlyph(1));
        level.set({200, 5}, Glyph::Flagship);
        level.set({350, 15}, Glyph::Base);
        QCOMPARE(stageSpans(level, Stages(level)).back().area.right, 187);
    }

    void joinsSlopeGroundAndCeilingAndKeepTargetsOnThem() {
        Course course{U"１..２.３..Ｍ...", U".....■■■■■■■", U".....■■■■■■■", U".....■■■■■■■", U"■■■■■■■■■■■■"};
        course.document.edit("Roof", [](LevelEdit& edit) { fillArea(edit, {0, 0, 2, 1}, Glyph::Ground); });
        course.document.edit("Target", [](LevelEdit& edit) { edit.set({6, 11}, Glyph::Tank); });
        commands::deleteStage(course.tools, 3);
        QCOMPARE(course.rows(0, 1), QStringList({"■■▽.......", "■▽........"}));
        QCOMPARE(course.rows(11),
                 QStringList({"１..２..Ｍ...", "....Ｆ▲■■■■", "....■■■■■■", "...▲■■■■■■", "■■■■■■■■■■"}));
    }

    void buildingsStaySquareAndAMarkerGetsOutOfTheirWay() {
        Course course{U"........●●", U"１.......●●", U"■■■■■■■■■■"};
        course.tools.setTool(Tool::Select);
        course.tools.select(Area::ofColumns(8, 9));
        course.drag({{8, 3}, {1, 9}});
        QCOMPARE(course.rows(12), QStringList({"１.........", ".●●.......", ".●●.......", "■■■■■■■■■■"}));
        QVERIFY(course.tools.selection() == (Area{1, 0, 2, 15}));
    }

    void theCourseNeverStartsLater() {
        Course course{U"１ＭＦ謎....", U"........", U"■■■■■■■■"};
        course.tools.setTool(Tool::Select);
        course.tools.select(Area::ofColumns(0, 1));
        course.drag({{0, 3}, {40, 3}});
        QCOMPARE(course.rows(13, 13), QStringList("Ｆ謎.....Ｍ"));
        QCOMPARE(course.document.stages().marker(1)->column, 0);
    }

    void aCopyOrAPasteMakesRoom() {
        Course course{U"１Ｍ２Ｆ", U"■■■■"};
        course.tools.setTool(Tool::Select);
        course.tools.select(Area::ofColumns(0, 1));
        course.drag({{0, 3}, {4, 3}}, test::withCtrl);
        QCOMPARE(course.names(), "aba");
        course.tools.paste(copyBlock(course.document.level(), {3, 14, 3, 14}), Tool::Insert);
        course.drag({{1, 14}});
        QCOMPARE(course.rows(14), QStringList({"１ＦＭ２Ｆ３Ｍ", "■■■■■■■"}));
    }

    void nudgesDoNotWearDownWhatTheyPass() {
        Course course{U"......▲△....", U".....▲■■△...", U"■■■■■■■■■■■■"};
        course.tools.select(Area::ofColumns(1, 2));
        for (int step = 0; step < 8; ++step)
            commands::nudgeSelection(course.tools, 1, 0);
        QCOMPARE(course.rows(13, 14), QStringList({"....▲△......", "...▲■■△....."}));
    }

    void theLongestLevelRefusesMoreAndMovesCheaply() {
        Course course{U"１.２."};
        commands::resize(course.tools, maxColumns, playRows);
        course.document.reset(course.document.level());
        commands::duplicateStage(course.tools, 0);
        QVERIFY(std::exchange(course.refusal, {}).contains("at most 100000 columns"));
        course.tools.paste(Level(1), Tool::Insert);
        course.drag({{1, 1}});
        QVERIFY(course.refusal.contains("at most 100000 columns"));
        QVERIFY(!course.document.isModified());
        commands::moveStage(course.tools, 2, -1);
        QCOMPARE(course.names(), "ba");
        QCOMPARE(course.document.level().columns(), maxColumns);
        QCOMPARE_LT(course.document.historyBytes(), 2000U);
    }

    void shufflingAShippedLevelLosesNothingAndMakesNoProblem() {
        Random random(1);
        for (const BuiltInLevel& shipped : builtInLevels()) {
            const Level original = readLevelFile(shipped.path).level;
            Workbench bench{U"."};
            bench.document.reset(original);
            const Level& level = bench.document.level();
            for (int move = 0; move < 25; ++move) {
                commands::moveStage(bench.tools, random.between(0, level.columns() - 1), random.between(-6, 6));
                const std::vector<Problem> problems = findProblems(level);
                QVERIFY2(problems.empty(),
                         problems.empty() ? "" : qPrintable(shipped.path + ": " + toText(problems.front().message)));
                QCOMPARE(level.columns(), original.columns());
                for (const Role role : {Role::Target, Role::Flyer, Role::Pickup, Role::Marker})
                    QCOMPARE(countOf(level, role), countOf(original, role));
            }
            QVERIFY(bench.document.undoStack().count() > 5);
        }
    }
};

SORTIE_TEST(RearrangingTest)
#include "rearranging_test.moc"
