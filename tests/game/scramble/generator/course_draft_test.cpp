#include "game/scramble/generator/course_draft.h"
#include "game/scramble/generator/redraft.h"
#include "game/scramble/level/metrics.h"
#include "game/scramble/level/problems.h"
#include "game/scramble/level/terrain.h"
#include "tests/game/scramble/generator/recipes.h"
#include "tests/support/test_support.h"

#include <algorithm>

using namespace sortie;
using generator::draftCourse;
using test::assortedRecipes;
using test::countGlyph;
using test::nameOf;

namespace {

/// The sum over the columns of the tallest opening in each.
int roomIn(const Level& level) {
    int room = 0;
    for (int column = 0; column < level.columns(); ++column) {
        int tallest = 0;
        int run = 0;
        for (const Glyph glyph : level.column(column)) {
            run = solidOf(glyph) == Solid::None ? run + 1 : 0;
            tallest = std::max(tallest, run);
        }
        room += tallest;
    }
    return room;
}

/// The columns in which two levels of one size differ.
std::vector<int> differingColumns(const Level& one, const Level& other) {
    std::vector<int> columns;
    for (int column = 0; column < one.columns(); ++column)
        if (!std::ranges::equal(one.column(column), other.column(column)))
            columns.push_back(column);
    return columns;
}

} // namespace

class CourseDraftTest : public QObject {
    Q_OBJECT

private slots:
    void everyDraftIsSound() {
        for (const CourseRecipe& recipe : assortedRecipes()) {
            const Level level = draftCourse(recipe);
            QCOMPARE(level.columns(), recipe.columns);
            QVERIFY2(findProblems(level).empty(), nameOf(recipe));
            QVERIFY2(countGlyph(level, Glyph::Base) == 1, nameOf(recipe));
            const Stages stages(level);
            const Terrain terrain(level);
            QCOMPARE(std::ssize(stages.all()), stageCount);
            for (const Stage& stage : stages.all()) {
                Box firstSecond = classicRules.shipBox(shipStart(stage.marker));
                firstSecond.width += 120;
                QVERIFY2(!terrain.hits(firstSecond), nameOf(recipe));
            }
        }
    }

    void theWayOnIsAlwaysTwoRowsHigh() {
        for (CourseRecipe recipe : assortedRecipes()) {
            recipe.difficulty = maxDifficulty;
            const Terrain terrain(draftCourse(recipe));
            for (int column = 1; column < terrain.columns(); ++column) {
                const unsigned open = 0xffffU & ~(terrain.solidRows(column - 1) | terrain.solidRows(column));
                QVERIFY2((open & open >> 1) != 0, nameOf(recipe));
            }
        }
    }

    void slopesAndTargetsRestOnRock() {
        for (const CourseRecipe& recipe : assortedRecipes()) {
            const Level level = draftCourse(recipe);
            for (int column = 0; column < level.columns(); ++column) {
                for (int row = 1; row < playRows - 1; ++row) {
                    const Glyph glyph = level.at({column, row});
                    const Solid above = solidOf(level.at({column, row - 1}));
                    const Solid below = solidOf(level.at({column, row + 1}));
                    if (roleOf(glyph) == Role::Target)
                        QVERIFY2(below == Solid::Full && above == Solid::None, nameOf(recipe));
                    if (glyph == Glyph::Rising || glyph == Glyph::Falling)
                        QVERIFY2(below != Solid::None && above == Solid::None, nameOf(recipe));
                    if (glyph == Glyph::HangingLeft || glyph == Glyph::HangingRight)
                        QVERIFY2(above != Solid::None && below == Solid::None, nameOf(recipe));
                }
            }
        }
    }

    void eachDifficultyHasLessRoomAndFuelThanTheLast() {
        for (std::uint32_t seed = 1; seed <= 10; ++seed) {
            for (int difficulty = minDifficulty; difficulty < maxDifficulty; ++difficulty) {
                const Level easier = draftCourse({seed, 1000, difficulty});
                const Level harder = draftCourse({seed, 1000, difficulty + 1});
                QCOMPARE_LT(roomIn(harder), roomIn(easier));
                QCOMPARE_LT(countGlyph(harder, Glyph::Tank), countGlyph(easier, Glyph::Tank));
                QCOMPARE_GT(countGlyph(harder, Glyph::Missile), countGlyph(easier, Glyph::Missile));
            }
        }
    }

    void seedsDifferNearlyEverywhere() {
        for (std::uint32_t seed = 1; seed <= 10; ++seed)
            QCOMPARE_GT(std::ssize(differingColumns(draftCourse({seed}), draftCourse({seed + 1}))), 850);
    }

    void theLongestCourseIsAsWellStocked() {
        const Level level = draftCourse({1, maxColumns, 3});
        QCOMPARE(level.columns(), maxColumns);
        const int perThousandColumns = countGlyph(level, Glyph::Tank) / 100;
        QVERIFY(std::abs(perThousandColumns - countGlyph(draftCourse({1, 1000, 3}), Glyph::Tank)) < 10);
    }

    void aRedraftChangesOnlyItsOwnStage() {
        const Level before = draftCourse({});
        const std::vector<int> changed = differingColumns(before, draftCourse({}, {0, 0, 1}));
        QVERIFY(!changed.empty());
        QCOMPARE(Stages(before).numberAt(changed.front()), 3);
        QCOMPARE(Stages(before).numberAt(changed.back()), 3);
    }

    void repeatedRedraftsMakeAStageEasier() {
        const CourseRecipe recipe{.difficulty = maxDifficulty};
        QCOMPARE_GT(countGlyph(draftCourse(recipe, {8}), Glyph::Tank),
                    countGlyph(draftCourse(recipe), Glyph::Tank) + 4);
    }

    void theStageWhereFlightsEndIsBlamed() {
        using namespace flight;
        const Stages stages({{1, {0, 6}}, {2, {150, 6}}, {3, {300, 6}}, {4, {450, 6}}});
        const StageReport cleared{.verdict = Verdict::Clearable};
        const StageReport blocked{.verdict = Verdict::Impossible, .obstacle = Obstacle{Reason::Terrain, {460, 3}}};
        const StageReport dry{.setbacks = {{{310, 3}, Loss::Fuel}}};
        QCOMPARE(generator::redraftsAfter({{blocked, blocked, cleared}}, stages, {0, 0, 0, 1}),
                 (generator::Redrafts{0, 0, 0, 2}));
        QCOMPARE(generator::redraftsAfter({{dry, cleared}}, stages, {}), (generator::Redrafts{0, 1, 1}));
    }
};

SORTIE_TEST(CourseDraftTest)
#include "course_draft_test.moc"
