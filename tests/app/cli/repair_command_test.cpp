#include "game/files/file_reading.h"
#include "game/files/terrain/terrain_text.h"
#include "tests/app/cli/run_cli.h"
#include "tests/support/test_support.h"

#include <QFile>
#include <QTemporaryDir>

using namespace sortie;
using test::runCli;

class RepairCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QString& name, const QString& text) const {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) >= 0 ? file.fileName() : QString();
    }

    /// One cell, in row 10 and column 32, closes the way.
    static Level pluggedLevel() {
        Level level = levelFromText("1" + QString(59, ' '));
        for (int column = 30; column <= 32; ++column)
            for (int row = 0; row < playRows; ++row)
                level.set({column, row}, Glyph::Ground);
        level.set({30, 9}, Glyph::Sky);
        level.set({32, 9}, Glyph::Sky);
        return level;
    }

private slots:
    void writesALevelThatCheckClearsAndListsTheChanges() {
        const QString in = saved("plugged.txt", levelToText(pluggedLevel()));
        const QString out = m_folder.filePath("mended.js");
        const test::CliRun run = runCli({"repair", in, out, "--json"});
        QCOMPARE(run.code, 0);
        QCOMPARE(QString::fromUtf8(run.out),
                 QString(R"({"changes":[{"column":32,"from":"■","reason":"terrain","row":10,"to":"　"}],"file":"%1"})"
                         "\n")
                     .arg(in));
        QCOMPARE(runCli({"check", out}).code, 0);
        QVERIFY(QString::fromUtf8(runCli({"repair", in, out}).out).contains("Row 10, column 32: Ground → Sky"));
    }

    void aClearableLevelIsPrintedUnchanged() {
        const QString text = "// My first level\n" + levelToText(levelFromText("1\n■■■■■■■■"));
        const test::CliRun run = runCli({"repair", saved("fine.txt", text), "-"});
        QCOMPARE(run.code, 0);
        QCOMPARE(QString::fromUtf8(run.out), text);
        QVERIFY(run.err.contains("clearable as it is"));
    }

    void aScriptRepairedInPlaceKeepsItsCode() {
        const QString path = saved("game.js", formatScript(pluggedLevel()) + "start(terrain);\n");
        QCOMPARE(runCli({"repair", path, path}).code, 0);
        QVERIFY(readFile(path).endsWith("start(terrain);\n"));
        QCOMPARE(readLevelFile(path).level.at({31, 9}), Glyph::Sky);
    }

    void withoutARepairNothingIsWritten() {
        // The base is under the ship's tail, and there is no room to start further back.
        const Level level = levelFromText("1\nB\n■■■■■■■■");
        const QString out = m_folder.filePath("none.txt");
        const test::CliRun run = runCli({"repair", saved("hopeless.txt", levelToText(level)), out, "--json"});
        QCOMPARE(run.code, 1);
        QCOMPARE(run.out, "");
        QVERIFY(!QFile::exists(out));
    }

    void aScriptWithoutALevelIsWrittenOverOnlyByForce() {
        const QString in = saved("plugged.txt", levelToText(pluggedLevel()));
        const QString script = saved("main.js", "startGame();\n");
        QCOMPARE(runCli({"repair", in, script}).code, 2);
        QCOMPARE(readFile(script), "startGame();\n");
        QCOMPARE(runCli({"repair", in, script, "--force"}).code, 0);
        QCOMPARE(readLevelFile(script).level.columns(), 60);
    }

    void refusalsNameTheCause() {
        const QString in = saved("plugged.txt", levelToText(pluggedLevel()));
        const QList<std::pair<QStringList, QString>> cases{
            {{in}, "missing"},
            {{in, "-", "--json"}, "must be a file"},
            {{in, "-", "--seconds", "soon"}, "--seconds"},
            {{in, "level.doc"}, "must end in"},
        };
        for (const auto& [arguments, cause] : cases) {
            const test::CliRun run = runCli(QStringList{"repair"} + arguments);
            QCOMPARE(run.code, 2);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        }
    }
};

SORTIE_TEST(RepairCommandTest)
#include "repair_command_test.moc"
