#include "game/files/file_reading.h"
#include "game/files/terrain/terrain_text.h"
#include "tests/app/cli/run_cli.h"
#include "tests/support/test_support.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

using namespace sortie;
using test::runCli;

class GenerateCommandTest : public QObject {
    Q_OBJECT

private slots:
    void writesACourseThatCheckClears() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("course.js");
        QCOMPARE(runCli({"generate", path, "--seed", "12", "--columns", "250", "--difficulty", "5"}).code, 0);
        QVERIFY(readFile(path).contains("const terrain"));
        const Level level = readLevelFile(path).level;
        QCOMPARE(level.columns(), 250);
        QCOMPARE(level.settings.name, std::string("Seed 12, difficulty 5"));
        QCOMPARE(runCli({"check", path}).code, 0);
    }

    void theSameSeedPrintsTheSameBytes() {
        const QStringList arguments{"generate", "-", "--columns", "120", "--seed", "4294967295"};
        const test::CliRun run = runCli(arguments);
        QCOMPARE(levelFromText(QString::fromUtf8(run.out)).columns(), 120);
        QCOMPARE(run.err, "");
        QCOMPARE(runCli(arguments).out, run.out);
    }

    /// People share seeds. These are the digests of what release 1.0 prints.
    void aClassicSeedGivesTheCourseOfRelease1() {
        const QList<std::pair<QString, QByteArray>> digests{
            {"--seed 1 --columns 1000 --difficulty 3", "6541f057db024f7d8efbaa7afd3dc41314ac28b0"},
            {"--seed 7 --columns 100 --difficulty 1", "f8a0e85c8d27c5b69a51d8699c43941bc10c7e18"},
            {"--seed 2026 --columns 250 --difficulty 2", "6344f540f0233d37bab6cc9bb5ef8116871b6a94"},
            {"--seed 77 --columns 400 --difficulty 4", "319955c16b2e5c477cd4b4beae94aa15f86d82bb"},
            {"--seed 4294967295 --columns 600 --difficulty 5", "bcce27940b9de9ee70d2bae6984ff76d167bb948"},
        };
        for (const auto& [options, digest] : digests) {
            const test::CliRun run = runCli(("generate - " + options).split(' '));
            QCOMPARE(QCryptographicHash::hash(run.out, QCryptographicHash::Sha1).toHex(), digest);
        }
    }

    void theRulesAreClassicUnlessWideIsAskedFor() {
        const QStringList arguments{"generate", "-", "--columns", "120"};
        QCOMPARE(runCli(arguments + QStringList{"--rules", "classic"}).out, runCli(arguments).out);
        QVERIFY(levelFromText(QString::fromUtf8(runCli(arguments + QStringList{"--rules", "wide"}).out)).settings.wide);
    }

    void refusalsNameTheCause() {
        const QList<std::pair<QStringList, QString>> cases{
            {{"-", "--columns", "99"}, "from 100 to 100000"}, {{"-", "--columns", "100001"}, "from 100 to 100000"},
            {{"-", "--difficulty", "6"}, "from 1 to 5"},      {{"-", "--seed", "many"}, "--seed"},
            {{"-", "--rules", "narrow"}, "classic or wide"},  {{"course.doc"}, "must end in"},
        };
        for (const auto& [arguments, cause] : cases) {
            const test::CliRun run = runCli(QStringList{"generate"} + arguments);
            QCOMPARE(run.code, 2);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
            QCOMPARE(run.out, "");
        }
    }
};

SORTIE_TEST(GenerateCommandTest)
#include "generate_command_test.moc"
