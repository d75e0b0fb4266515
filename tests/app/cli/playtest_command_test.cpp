#include "tests/app/cli/run_cli.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace sortie;
using test::runCli;

class PlaytestCommandTest : public QObject {
    Q_OBJECT

    const QString m_level = test::dataPath("playtest/night-freight-narrow.js");

private slots:
    void jsonAccountsForEveryFlightOnAnyNumberOfThreads() {
        const test::CliRun run = runCli({"playtest", m_level, "--json", "--flights", "10", "--threads", "1"});
        QCOMPARE(run.code, 0);
        QCOMPARE(runCli({"playtest", m_level, "--json", "--flights", "10", "--threads", "3"}).out, run.out);
        const QJsonArray stages = QJsonDocument::fromJson(run.out)["stages"].toArray();
        QCOMPARE(stages.size(), 5 * 3);
        QCOMPARE(stages[4]["marker"], 2);
        QCOMPARE(stages[4]["skill"], "regular");
        for (const QJsonValue stage : stages) {
            int flights = stage["passed"].toInt();
            for (const QJsonValue crashes : stage["crashes"].toArray()) {
                QCOMPARE(crashes.toObject().keys(), (QStringList{"cause", "column", "count", "row"}));
                flights += crashes["count"].toInt();
            }
            QCOMPARE(flights, 10);
        }
    }

    void textNamesTheWorstPlaceAndReplaysAreSaved() {
        const QTemporaryDir folder;
        const test::CliRun run =
            runCli({"playtest", m_level, "--skill", "novice", "--flights", "2", "--replays", folder.filePath("new")});
        for (const char* text :
             {"Marker 4: Unbeaten. Passed: Novice 0/2", "where players hit the rock", "falling back"})
            QVERIFY2(run.out.contains(text), run.out);
        QCOMPARE(QDir(folder.filePath("new")).entryList(QDir::Files).size(), 5 * 2);
        const test::CliRun replay =
            runCli({"replay", folder.filePath("new/night-freight-narrow-4-novice-2.json"), "--json"});
        QCOMPARE(replay.code, 0);
        QCOMPARE(QJsonDocument::fromJson(replay.out)["deaths"], 1);
    }

    void refusalsNameTheCause() {
        for (const auto& [option, cause] : {std::pair{"--flights=0", "from 1 to 10000"},
                                            {"--flights=10001", "from 1 to 10000"},
                                            {"--skill=ace", "novice, regular or expert"},
                                            {"--replays=", "folder"}}) {
            const test::CliRun run = runCli({"playtest", m_level, option});
            QCOMPARE(run.code, 2);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        }
    }

    void aMissingLevelDoesNotStopTheOthers() {
        const test::CliRun run = runCli({"playtest", "missing.js", m_level, "--json", "--flights", "1"});
        QCOMPARE(run.code, 2);
        QCOMPARE(QJsonDocument::fromJson(run.out)["file"], m_level);
    }
};

SORTIE_TEST(PlaytestCommandTest)
#include "playtest_command_test.moc"
