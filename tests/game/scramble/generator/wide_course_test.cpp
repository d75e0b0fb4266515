#include "game/scramble/flight/flights.h"
#include "game/scramble/generator/course_draft.h"
#include "game/scramble/level/problems.h"
#include "game/scramble/rules/scramble.h"
#include "tests/game/scramble/generator/recipes.h"
#include "tests/support/test_support.h"

#include <algorithm>

using namespace sortie;
using generator::draftCourse;
using test::assortedRecipes;
using test::countGlyph;
using test::nameOf;

namespace {

std::shared_ptr<const scramble::Course> courseOf(const CourseRecipe& recipe) {
    return std::make_shared<const scramble::Course>(std::make_shared<const Level>(draftCourse(recipe)));
}

std::vector<Cell> cellsWith(const Level& level, Glyph glyph) {
    std::vector<Cell> cells;
    for (int column = 0; column < level.columns(); ++column)
        for (int row = 0; row < level.rows(); ++row)
            if (level.at({column, row}) == glyph)
                cells.push_back({column, row});
    return cells;
}

} // namespace

class WideCourseTest : public QObject {
    Q_OBJECT

private slots:
    void everyDraftIsFreeOfProblemsAndHasOneEnd() {
        for (const CourseRecipe& recipe : assortedRecipes(true)) {
            const Level level = draftCourse(recipe);
            QCOMPARE(level.columns(), recipe.columns);
            const std::vector<Problem> problems = findProblems(level);
            QVERIFY2(problems.empty(), nameOf(recipe) + (problems.empty() ? "" : problems.front().message.source));
            const bool isLong = recipe.columns >= minFlagshipCourseColumns;
            QVERIFY2(countGlyph(level, Glyph::Flagship) == int{isLong}, nameOf(recipe));
            QVERIFY2(countGlyph(level, Glyph::Base) == int{!isLong}, nameOf(recipe));
        }
    }

    void aCourseOfTheUsualLengthUsesAllOfTheRules() {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            const CourseRecipe recipe{.seed = seed, .difficulty = static_cast<int>(seed % 5) + 1, .wide = true};
            const Level level = draftCourse(recipe);
            for (const GlyphInfo& info : glyphTable())
                QVERIFY2(info.edition != Edition::Wide || countGlyph(level, info.glyph) > 0,
                         nameOf(recipe) + ": " + info.name.source);
            const std::vector<Cell> turrets = cellsWith(level, Glyph::Turret);
            const auto hanging = std::ranges::count_if(turrets, [&](Cell cell) { return isInverted(level, cell); });
            QVERIFY2(hanging > 0 && hanging < std::ssize(turrets), nameOf(recipe));
        }
    }

    void everyMineIsInTheBlastOfAnother() {
        for (const CourseRecipe& recipe : assortedRecipes(true)) {
            const std::vector<Cell> mines = cellsWith(draftCourse(recipe), Glyph::Mine);
            for (const Cell mine : mines) {
                const auto isClose = [&](Cell other) {
                    const Point way = cornerOf(other) - cornerOf(mine);
                    return other != mine && way.dot(way) <= scramble::blastRadius * scramble::blastRadius;
                };
                QVERIFY2(std::ranges::any_of(mines, isClose), nameOf(recipe));
            }
        }
    }

    void twoSecondsAfterEveryRestartNeedNoKey() {
        for (const CourseRecipe& recipe : assortedRecipes(true)) {
            const auto course = courseOf(recipe);
            for (const Stage& restart : course->restarts) {
                scramble::Scramble game(course, {.seed = recipe.seed, .startCell = restart.marker});
                while (game.tick() < 2 * ticksPerSecond)
                    game.step({});
                const Box ship = game.shipBox();
                const Box surroundings = Box::around(ship.centre().x, ship.centre().y, 8 * cellWidth, 6 * cellHeight);
                const auto threatens = [&](const scramble::Actor& actor) {
                    return actor.moving && actor.harms(surroundings);
                };
                QVERIFY2(game.deaths() == 0 && std::ranges::none_of(game.actors(), threatens), nameOf(recipe));
            }
        }
    }

    void thereIsAWayOnFromEveryCheckpoint() {
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            const CourseRecipe recipe{.seed = seed, .difficulty = maxDifficulty, .wide = true};
            const auto course = courseOf(recipe);
            flight::FlightTracer tracer;
            tracer.setCourse(*course);
            for (const Stage& restart : course->restarts)
                QVERIFY2(tracer.trace(restart.marker, flight::neverFalls, {}).furthest.x >= course->rightEdge(),
                         nameOf(recipe));
        }
    }

    void everyScreenHasSomethingOnIt() {
        for (const CourseRecipe& recipe : assortedRecipes(true)) {
            const auto course = courseOf(recipe);
            int emptyColumns = 0;
            for (int column = 0; column < course->bases.back().column; ++column) {
                emptyColumns = course->objectRows[column] == 0 ? emptyColumns + 1 : 0;
                QVERIFY2(emptyColumns * cellWidth < wideRules.fieldWidth, nameOf(recipe));
            }
        }
    }

    void eachDifficultyHasMoreEnemiesAndNoMoreHelp() {
        const auto inTenCourses = [](int difficulty, std::initializer_list<Glyph> glyphs) {
            int count = 0;
            for (std::uint32_t seed = 1; seed <= 10; ++seed) {
                const Level level = draftCourse({.seed = seed, .difficulty = difficulty, .wide = true});
                for (const Glyph glyph : glyphs)
                    count += countGlyph(level, glyph);
            }
            return count;
        };
        const auto enemies = {Glyph::Turret, Glyph::Mine, Glyph::Gate, Glyph::Squadron, Glyph::Chaser};
        const auto help = {Glyph::Shield, Glyph::RapidFire, Glyph::Checkpoint};
        for (int difficulty = minDifficulty; difficulty < maxDifficulty; ++difficulty) {
            QCOMPARE_GT(inTenCourses(difficulty + 1, enemies), inTenCourses(difficulty, enemies));
            QCOMPARE_LE(inTenCourses(difficulty + 1, help), inTenCourses(difficulty, help));
        }
    }

    void aCourseOfShortStagesStillHasACheckpoint() {
        for (std::uint32_t seed = 0; seed < 20; ++seed)
            QVERIFY(countGlyph(draftCourse({seed, 450, maxDifficulty, true}), Glyph::Checkpoint) > 0);
    }

    void aShortCourseHasFewerStages() {
        QCOMPARE(std::ssize(Stages(draftCourse({.columns = 100, .wide = true})).all()), 3);
        QCOMPARE(std::ssize(Stages(draftCourse({.columns = 196, .wide = true})).all()), stageCount);
    }
};

SORTIE_TEST(WideCourseTest)
#include "wide_course_test.moc"
