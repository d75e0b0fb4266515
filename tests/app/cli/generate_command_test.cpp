#include "game/files/file_reading.h"
#include "game/files/terrain/terrain_text.h"
#include "tests/app/cli/run_cli.h"
#include "tests/support/test_support.h"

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

    void refusalsNameTheCause() {
        const QList<std::pair<QStringList, QString>> cases{
            {{"-", "--columns", "99"}, "from 100 to 100000"},
            {{"-", "--columns", "100001"}, "from 100 to 100000"},
            {{"-", "--difficulty", "6"}, "from 1 to 5"},
            {{"-", "--seed", "many"}, "--seed"},
            {{"course.doc"}, "must end in"},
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
