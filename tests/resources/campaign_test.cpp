#include "game/files/campaign_texts.h"
#include "game/files/file_reading.h"
#include "game/files/replay_file.h"
#include "game/files/terrain/terrain_text.h"
#include "game/scramble/playtest/playtest.h"
#include "game/scramble/rules/scramble.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <numeric>
#include <set>

using namespace sortie;

class CampaignTest : public QObject {
    Q_OBJECT

    static constexpr int columnTicks = cellWidth / scramble::cameraSpeed;

    QDir m_folder{":/campaign"};
    QStringList m_files;
    std::vector<playtest::SharedCourse> m_courses;

    static QString placeOf(const playtest::SharedCourse& course, int column) {
        return QString("%1, column %2").arg(QString::fromStdString(course->level->settings.name)).arg(column + 1);
    }

    /// In per cent, for each stage.
    static std::vector<int> passRates(const playtest::SharedCourse& course, playtest::Skill skill, int flights) {
        std::vector<int> rates;
        for (const int marker : playtest::markersOf(*course))
            rates.push_back(qRound(
                100 * passRateOf(playtest::playtestStage(course, marker, {.skills = {skill}, .flights = flights}))));
        return rates;
    }

private slots:
    void initTestCase() {
        m_files = m_folder.entryList({"*.txt"}, QDir::Files, QDir::Name);
        QCOMPARE(m_files.size(), 8);
        for (const QString& file : m_files)
            m_courses.push_back(std::make_shared<const scramble::Course>(
                std::make_shared<const Level>(readLevelFile(m_folder.filePath(file)).level)));
    }

    void theSetListsEveryLevelInOrder() {
        const QJsonDocument set = QJsonDocument::fromJson(readFile(m_folder.filePath("campaign.sortie")));
        QCOMPARE(set["levels"].toArray(), QJsonArray::fromStringList(m_files));
        QVERIFY(shownText(set["name"].toString().toStdString()).context != nullptr);
    }

    void levelsAreWideAndAsTheWriterGivesThem() {
        for (int index = 0; index < m_files.size(); ++index) {
            const Level& level = *m_courses[index]->level;
            QVERIFY(level.settings.wide);
            QCOMPARE(levelToText(level).toUtf8(), readFile(m_folder.filePath(m_files[index])));
        }
    }

    void everyTextCanBeTranslated() {
        for (const auto& course : m_courses) {
            const LevelSettings& settings = course->level->settings;
            std::vector<std::string> texts{settings.name, settings.description};
            for (const Stage& stage : course->stages)
                texts.push_back(settings.styles[stage.number - 1].name);
            for (const std::string& text : texts) {
                QVERIFY2(shownText(text).context != nullptr, text.c_str());
                QCOMPARE(std::string(shownText(text).source), text);
            }
        }
        const Phrase own = shownText("My 100%1 level");
        QVERIFY(own.context == nullptr);
        QCOMPARE(std::get<std::string>(own.arguments.at(0)), std::string("My 100%1 level"));
    }

    void everyLookIsUsedAndLastsAsLongAsItsTune() {
        std::set<Look> looks;
        for (const auto& course : m_courses) {
            const auto lookOf = [&](const Stage& stage) { return course->level->settings.lookOf(stage.number); };
            Stage first = course->stages.front();
            const auto lastsUntil = [&](int column) {
                return (column - first.marker.column) * columnTicks >= 30 * ticksPerSecond;
            };
            for (const Stage& stage : course->stages) {
                looks.insert(lookOf(stage));
                if (lookOf(stage) == lookOf(first))
                    continue;
                QVERIFY2(lastsUntil(stage.marker.column), qPrintable(placeOf(course, first.marker.column)));
                first = stage;
            }
            QVERIFY2(lastsUntil(course->level->columns()), qPrintable(placeOf(course, first.marker.column)));
        }
        QCOMPARE(std::ssize(looks), 8);
    }

    void noLevelHasAProblemOrIsUnfair() {
        for (const auto& course : m_courses) {
            std::vector<playtest::Unfairness> stages;
            for (const int marker : playtest::markersOf(*course))
                stages.push_back(playtest::findUnfairness(course, marker));
            for (const auto& problems : {findProblems(*course->level), playtest::problemsOf(stages)})
                if (!problems.empty())
                    QFAIL(qPrintable(placeOf(course, problems[0].cell.column) + ": " + problems[0].message.source));
        }
    }

    void everyRestartIsCalmForTwoSeconds() {
        for (const auto& course : m_courses) {
            for (const Stage& restart : course->restarts) {
                for (std::uint32_t seed = 1; seed <= 10; ++seed) {
                    scramble::Scramble game(course, {.seed = seed, .startCell = restart.marker});
                    while (game.tick() < 2 * ticksPerSecond)
                        game.step({});
                    QVERIFY2(game.deaths() == 0, qPrintable(placeOf(course, restart.marker.column)));
                }
            }
        }
    }

    void everyLevelIsClearableFromEveryMarkerAndTakesTwoToThreeMinutes() {
        for (const auto& course : m_courses) {
            const flight::CheckReport report = flight::checkLevel(course->level, {.effort = 1000});
            QCOMPARE(report.stages.size(), course->stages.size());
            for (const flight::StageReport& stage : report.stages)
                QVERIFY2(stage.verdict == flight::Verdict::Clearable,
                         qPrintable(placeOf(course, course->startOf(stage.marker).marker.column)));
            // The autopilot is quick, and nobody can be slower than the camera.
            QVERIFY2(report.stages.front().replay->ticks() >= 120 * ticksPerSecond, qPrintable(placeOf(course, 0)));
            QVERIFY2(course->level->columns() * columnTicks <= 180 * ticksPerSecond, qPrintable(placeOf(course, 0)));
        }
    }

    void noScreenIsEmpty() {
        for (const auto& course : m_courses) {
            int empty = 0;
            for (int column = 0; column < course->level->columns(); ++column) {
                empty = course->objectRows[column] == 0 ? empty + 1 : 0;
                QVERIFY2(empty < wideRules.fieldWidth / cellWidth, qPrintable(placeOf(course, column)));
            }
        }
    }

    void afterTheFirstLevelHoldingFireIsNotEnough() {
        for (const auto& course : std::span(m_courses).subspan(1)) {
            for (const Stage& stage : course->stages) {
                for (std::uint32_t seed = 1; seed <= 5; ++seed) {
                    scramble::Scramble game(course, {.seed = seed, .marker = stage.number});
                    while (game.deaths() == 0 && game.tick() < 25 * ticksPerSecond)
                        game.step({Fire | Bomb});
                    QVERIFY2(game.deaths() == 1, qPrintable(placeOf(course, stage.marker.column)));
                }
            }
        }
    }

    void aNovicePassesEachStageOfTheFirstLevel() {
        for (const int rate : passRates(m_courses.front(), playtest::Skill::Novice, 20))
            QCOMPARE_GE(rate, 80);
    }

    void theRegularPlayersRateFallsFromNinetyToThirtyFive() {
        // So few flights tell a level's rate to about 12 points. docs/levels.md has the figures of 100.
        constexpr int tolerance = 16;
        for (int index = 0; index < std::ssize(m_courses); ++index) {
            const std::vector<int> rates = passRates(m_courses[index], playtest::Skill::Regular, 20);
            const auto mean = std::reduce(rates.begin(), rates.end()) / std::ssize(rates);
            const QString figures = QString("%1: %2%").arg(m_files[index]).arg(mean);
            QVERIFY2(std::abs(mean - (92 - 8 * index)) <= tolerance, qPrintable(figures));
            QVERIFY2(std::ranges::min(rates) >= 15, qPrintable(figures));
        }
    }

    void eachDemoHoldsItsLevelAndClearsIt() {
        for (const int index : {1, 3, 5}) {
            const Replay demo = readReplayFile(m_folder.filePath(QFileInfo(m_files[index]).baseName() + ".json"));
            QVERIFY2(*demo.setup.level == *m_courses[index]->level, qPrintable(m_files[index]));
            QCOMPARE(demo.setup.marker, 1);
            scramble::Scramble game(demo.setup);
            InputTape tape(demo.inputs);
            while (const std::optional<Input> input = tape.next())
                game.step(*input);
            QVERIFY2(game.status().outcome.cleared && game.deaths() == 0, qPrintable(m_files[index]));
            QVERIFY2(demo.result == game.status().outcome, qPrintable(m_files[index]));
        }
    }
};

SORTIE_TEST(CampaignTest)
#include "campaign_test.moc"
