#include "tests/app/cli/run_cli.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QTemporaryDir>

using namespace sortie::test;

namespace {

std::function<void(QProcess&)> setting(const QString& variable, const QString& value) {
    return [=](QProcess& process) {
        QProcessEnvironment environment = process.processEnvironment();
        environment.insert(variable, value);
        process.setProcessEnvironment(environment);
    };
}

} // namespace

/// The two programs as processes. They have no display unless a test gives them one.
class CommandLineTest : public QObject {
    Q_OBJECT

    static void addBothPrograms() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("name");
        QTest::newRow("sortie") << SORTIE_PROGRAM << "sortie";
        QTest::newRow("sortie-cli") << SORTIE_CLI << "sortie-cli";
    }

private slots:
    void helpListsEveryOption() {
        const CliRun run = runProgram(SORTIE_PROGRAM, {"--help"});
        QCOMPARE(run.code, 0);
        QCOMPARE(run.err, "");
        for (const char* option : {"--play", "--marker", "--game", "--replay", "--language", "--mute", "--seed",
                                   "--encoding", "--version", "icon-shooter"})
            QVERIFY2(run.out.contains(option), option);
    }

    void versionIsPrinted_data() { addBothPrograms(); }
    void versionIsPrinted() {
        QFETCH(const QString, program);
        QFETCH(const QString, name);
        const CliRun run = runProgram(program, {"--version"});
        QCOMPARE(run.code, 0);
        QCOMPARE(QString(run.out), name + " " SORTIE_VERSION "\n");
    }

    void theLanguageFollowsTheSystemUnlessGiven_data() { addBothPrograms(); }
    void theLanguageFollowsTheSystemUnlessGiven() {
        QFETCH(const QString, program);
        const QByteArray english = runProgram(program, {"--help"}).out;
        const QByteArray japanese = runProgram(program, {"--language", "ja", "--help"}).out;
        QVERIFY(english.contains("Show the version."));
        QVERIFY(japanese.contains("バージョンを表示します。"));
        QVERIFY(!japanese.contains("Usage"));
        const auto inJapan = setting("LANGUAGE", "ja_JP");
        QCOMPARE(runProgram(program, {"--help"}, inJapan).out, japanese);
        QCOMPARE(runProgram(program, {"--help", "--language=en"}, inJapan).out, english);
        QCOMPARE(runProgram(program, {"--help"}, setting("LANGUAGE", "fr_FR")).out, english);

        const CliRun unknown = runProgram(program, {"--language", "fr"});
        QCOMPARE(unknown.code, 2);
        QVERIFY(unknown.err.contains("--language takes en or ja."));
    }

    void aCommandTakesTheLanguageBeforeOrAfterItsName() {
        const QString help = runCli({"--language", "ja", "convert", "--help"}).out;
        QVERIFY2(help.contains(" sortie-cli convert ") && help.contains("変換します"), qUtf8Printable(help));
        const CliRun run = runCli({"convert", "missing.txt", "-", "--language", "ja"});
        QCOMPARE(run.code, 2);
        QVERIFY2(run.err.contains("missing.txt: 読み込めません"), qUtf8Printable(run.err));
    }

    void wrongUsageExitsWithTwo_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("--fast") << "fast";
        QTest::newRow("--play") << "--play";
        QTest::newRow("--game pong") << "“pong” is not a game";
        QTest::newRow("--seed -1") << "--seed takes";
        QTest::newRow("--seed 4294967296") << "--seed takes";
        QTest::newRow("--marker 2") << "--marker goes with --play";
        QTest::newRow("--play a.txt --marker 8") << "1 to 7";
        QTest::newRow("a.txt b.txt") << "only one";
        QTest::newRow("a.txt --replay b.json") << "only one";
        QTest::newRow("--language ja --game pong") << "「pong」というゲームはありません";
    }
    void wrongUsageExitsWithTwo() {
        QFETCH(const QString, cause);
        const CliRun run = runProgram(SORTIE_PROGRAM, QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(run.code, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(cause) && run.err.contains("--help"), qUtf8Printable(run.err));
    }

    void anUnreadableFileExitsWithTwo_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("--play missing.txt") << "missing.txt: Cannot read";
        QTest::newRow("--replay missing.json") << "missing.json: Cannot read";
        QTest::newRow("--replay level.txt") << "not valid JSON";
        QTest::newRow("--play level.txt --marker 5") << "no marker 5";
        QTest::newRow("--play shift-jis.txt") << "--encoding Shift_JIS";
        QTest::newRow("--language ja --play missing.txt") << "missing.txt: 読み込めません";
    }
    void anUnreadableFileExitsWithTwo() {
        QFETCH(const QString, cause);
        const QTemporaryDir folder;
        writeBytes(folder.filePath("level.txt"), "1\n\n■■■■\n");
        writeBytes(folder.filePath("shift-jis.txt"), "1\n\n\x81\xa1\x81\xa1\n");
        const CliRun run =
            runProgram(SORTIE_PROGRAM, QString(QTest::currentDataTag()).split(' '), [&](QProcess& process) {
                setting("QT_QPA_PLATFORM", "offscreen")(process);
                process.setWorkingDirectory(folder.path());
            });
        QCOMPARE(run.code, 2);
        QVERIFY2(run.err.contains(cause), qUtf8Printable(run.err));
    }
};

SORTIE_TEST(CommandLineTest)
#include "command_line_test.moc"
