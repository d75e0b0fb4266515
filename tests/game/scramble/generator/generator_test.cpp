#include "game/core/random.h"
#include "game/scramble/flight/flight_check.h"
#include "game/scramble/generator/course_draft.h"
#include "game/scramble/generator/generator.h"
#include "game/scramble/generator/redraft.h"
#include "tests/support/test_support.h"

#include <algorithm>
#include <atomic>
#include <stdexcept>

using namespace sortie;

namespace {

quint64 fingerprintOf(const Level& level) {
    std::uint64_t print = 0;
    for (int column = 0; column < level.columns(); ++column)
        for (const Glyph glyph : level.column(column))
            print = scatter(print + static_cast<char32_t>(glyph));
    return print;
}

Level walledOff(Level level, int stage) {
    const int column = Stages(level).marker(stage)->column + 10;
    for (int row = 0; row < playRows; ++row)
        level.set({column, row}, Glyph::Wall);
    return level;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void coursesAreClearableFromEveryMarker_data() {
        QTest::addColumn<int>("columns");
        QTest::addColumn<int>("difficulty");
        QTest::addColumn<bool>("wide");
        for (const int columns : {minGeneratedColumns, 400})
            for (int difficulty = minDifficulty; difficulty <= maxDifficulty; ++difficulty)
                QTest::addRow("%d columns, difficulty %d", columns, difficulty) << columns << difficulty << false;
        for (const auto& [columns, difficulty] : {std::pair(200, 5), std::pair(300, 1), std::pair(600, 4)})
            QTest::addRow("wide, %d columns, difficulty %d", columns, difficulty) << columns << difficulty << true;
    }
    void coursesAreClearableFromEveryMarker() {
        QFETCH(int, columns);
        QFETCH(int, difficulty);
        QFETCH(bool, wide);
        const auto seed = static_cast<std::uint32_t>(columns + difficulty);
        const auto level = std::make_shared<const Level>(generateCourse({seed, columns, difficulty, wide}).value());
        QCOMPARE(level->columns(), columns);
        // With other dice than the generator's own check threw.
        const flight::CheckReport report = flight::checkLevel(level, {.seed = 77, .effort = 1000});
        QCOMPARE(std::ssize(report.stages), stageCount);
        QCOMPARE(report.verdict(), flight::Verdict::Clearable);
    }

    /// People share seeds, so a change of these figures belongs in the changelog.
    void aSeedGivesTheSameCourseOnEveryMachine() {
        QCOMPARE(fingerprintOf(generateCourse({1, 300, 3}).value()), 13086252491988415248U);
        QCOMPARE(fingerprintOf(generator::draftCourse({4'000'000'000, 5000, 5})), 16340628521490122589U);
    }

    void aBlockedStageIsRedraftedWhileProgressRisesToOne() {
        const CourseRecipe recipe{.columns = 200};
        const auto draft = [&](const generator::Redrafts& redrafts) {
            const Level level = generator::draftCourse(recipe, redrafts);
            return redrafts[2] < 2 ? walledOff(level, 3) : level;
        };
        std::vector<double> shares;
        const std::optional<Level> level =
            generator::redraftUntilClearable(draft, {.progress = [&](double share) { shares.push_back(share); }});
        QVERIFY(level == generator::draftCourse(recipe, {0, 0, 2}));
        QVERIFY(shares.size() > 1);
        QVERIFY(std::ranges::is_sorted(shares));
        QVERIFY(shares.front() >= 0);
        QCOMPARE(shares.back(), 1.0);
    }

    void aCourseThatCannotBeClearedIsNeverHandedOut() {
        const Level blocked = walledOff(generator::draftCourse({.columns = minGeneratedColumns}), 7);
        const auto draft = [&](const generator::Redrafts&) -> const Level& { return blocked; };
        QVERIFY_THROWS_EXCEPTION(NoClearableCourse, generator::redraftUntilClearable(draft, {}));
    }

    void cancellingGivesNoCourse() {
        std::atomic<bool> stop = false;
        QVERIFY(!generateCourse({.columns = 20'000}, {.cancel = {&stop}, .progress = [&](double) { stop = true; }}));
    }

    void recipesOutOfRangeAreRefused() {
        for (const CourseRecipe& recipe :
             {CourseRecipe{.columns = minGeneratedColumns - 1}, CourseRecipe{.columns = maxColumns + 1},
              CourseRecipe{.difficulty = minDifficulty - 1}, CourseRecipe{.difficulty = maxDifficulty + 1}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, generateCourse(recipe));
    }
};

SORTIE_TEST(GeneratorTest)
#include "generator_test.moc"
