#include "game/files/built_in_levels.h"
#include "game/files/file_reading.h"
#include "game/files/replay_file.h"
#include "game/files/terrain/terrain_text.h"
#include "game/scramble/flight/flight_check.h"
#include "game/scramble/level/problems.h"
#include "game/scramble/rules/scramble.h"
#include "tests/support/test_support.h"

#include <QDir>

using namespace sortie;

namespace {

void addRowForEachLevel() {
    QTest::addColumn<QString>("path");
    for (const BuiltInLevel& level : builtInLevels())
        QTest::newRow(level.title.source) << level.path;
}

std::shared_ptr<const Level> loadShipped(const QString& path) {
    return std::make_shared<const Level>(readLevelFile(path).level);
}

/// Holds both weapons and keeps a row above the ground ahead, but never dodges.
Input noviceInput(const scramble::Scramble& game) {
    const Point ship = game.shipAt();
    int height = 0;
    while (height < shipMaxY && !game.course().terrain.hits({ship.x, height, 150, shipHeight + cellHeight}))
        height += 2;
    const int steering = ship.y < height - scramble::climbSpeed ? Down : ship.y > height ? Up : 0;
    return {static_cast<Buttons>(Fire | Bomb | steering)};
}

} // namespace

class ShippedLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void theListNamesEveryFile() {
        QStringList listed;
        for (const BuiltInLevel& level : builtInLevels()) {
            listed << QFileInfo(level.path).fileName() << QFileInfo(level.solutionPath).fileName();
            QCOMPARE(loadShipped(level.path)->settings.name, std::string(level.title.source));
        }
        listed.sort();
        QCOMPARE(listed, QDir(":/levels").entryList(QDir::Files, QDir::Name));
        QCOMPARE(mainCourse().path, ":/levels/1-pigeon-run.txt");
    }

    void isAsTheWriterGivesIt_data() { addRowForEachLevel(); }
    void isAsTheWriterGivesIt() {
        QFETCH(QString, path);
        QCOMPARE(levelToText(*loadShipped(path)).toUtf8(), readFile(path));
    }

    void hasNoDesignProblems_data() { addRowForEachLevel(); }
    void hasNoDesignProblems() {
        QFETCH(QString, path);
        const std::vector<Problem> problems = findProblems(*loadShipped(path));
        QVERIFY2(problems.empty(), problems.empty() ? "" : problems.front().message.source);
    }

    void everyRestartHasASecondOfClearAir_data() { addRowForEachLevel(); }
    void everyRestartHasASecondOfClearAir() {
        QFETCH(QString, path);
        const auto course = std::make_shared<const scramble::Course>(loadShipped(path));
        for (const Stage& stage : course->stages) {
            for (std::uint32_t seed = 1; seed <= 20; ++seed) {
                scramble::Scramble game(course, {.seed = seed, .marker = stage.number});
                for (int tick = 0; tick < ticksPerSecond; ++tick)
                    game.step({});
                QVERIFY2(game.deaths() == 0, qPrintable(QString("marker %1").arg(stage.number)));
            }
        }
    }

    void isClearableFromEveryMarker_data() { addRowForEachLevel(); }
    void isClearableFromEveryMarker() {
        QFETCH(QString, path);
        const flight::CheckReport report = flight::checkLevel(loadShipped(path), {.effort = 1000});
        QCOMPARE(std::ssize(report.stages), stageCount);
        for (const flight::StageReport& stage : report.stages)
            QVERIFY2(stage.verdict == flight::Verdict::Clearable, qPrintable(QString("marker %1").arg(stage.marker)));
    }

    void eachSolutionHoldsItsLevelAndClearsIt() {
        for (const BuiltInLevel& level : builtInLevels()) {
            const Replay solution = readReplayFile(level.solutionPath);
            QVERIFY2(*solution.setup.level == *loadShipped(level.path), level.title.source);
            QCOMPARE(solution.setup.marker, 1);
            scramble::Scramble game(solution.setup);
            InputTape tape(solution.inputs);
            while (const std::optional<Input> input = tape.next())
                game.step(*input);
            QVERIFY2(game.status().outcome.cleared && game.deaths() == 0, level.title.source);
            QVERIFY2(solution.result == game.status().outcome, level.title.source);
        }
    }

    void aNoviceGetsThroughTheFirstStage() {
        const auto course = std::make_shared<const scramble::Course>(loadShipped(mainCourse().path));
        int through = 0;
        for (std::uint32_t seed = 1; seed <= 10; ++seed) {
            scramble::Scramble game(course, {.seed = seed});
            while (game.deaths() == 0 && game.stage() == 1)
                game.step(noviceInput(game));
            through += game.deaths() == 0 && game.fuel() > scramble::lowFuel;
        }
        QVERIFY2(through >= 8, qPrintable(QString::number(through)));
    }
};

SORTIE_TEST(ShippedLevelsTest)
#include "shipped_levels_test.moc"
