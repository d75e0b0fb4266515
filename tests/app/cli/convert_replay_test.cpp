#include "game/catalog.h"
#include "game/files/replay_file.h"
#include "game/files/set_file.h"
#include "game/files/terrain/terrain_text.h"
#include "tests/app/cli/run_cli.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QImage>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <map>

using namespace sortie;
using test::runCli;

class ConvertReplayTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_clean = test::dataPath("terrain/clean.txt");

    QString at(const QString& name) const { return m_folder.filePath(name); }
    static QJsonObject json(const QByteArray& line) { return QJsonDocument::fromJson(line).object(); }

private slots:
    void helpAndVersionGoToStandardOutput() {
        QVERIFY(runCli({"--help"}).out.contains("convert"));
        QVERIFY(runCli({"convert", "--help"}).out.contains("sortie-cli convert [options] IN OUT"));
        const test::CliRun version = runCli({"--version"});
        QCOMPARE(version.code, 0);
        QVERIFY(version.out.startsWith("sortie-cli "));
    }

    void troubleIsExitCodeTwoWithACause() {
        const QString shiftJis = test::dataPath("terrain/refused/shift-jis-without-encoding-option.js");
        const QString wide = test::writeBytes(at("wide.txt"), QByteArray(maxColumns, 'M'));
        const QList<std::pair<QStringList, QString>> cases{
            {{}, "command is missing"},
            {{"dance"}, "“dance”"},
            {{"convert", m_clean}, "missing"},
            {{"convert", m_clean, "-", "--loud"}, "loud"},
            {{"convert", m_clean, at("a.doc")}, ".tmx"},
            {{"convert", m_clean, at("a.png"), "--scale", "nan"}, "--scale"},
            {{"convert", m_clean, at("gone/a.js")}, "Cannot save"},
            {{"convert", shiftJis, "-"}, "--encoding"},
            {{"convert", wide, at("a.png")}, "--scale 0.35"},
            {{"replay", m_clean}, "clean.txt: line 1"},
            {{"replay", m_clean, "--tick", "1"}, "--screenshot"},
        };
        for (const auto& [arguments, words] : cases) {
            const test::CliRun run = runCli(arguments);
            QVERIFY2(run.err.contains(words), qPrintable(run.err));
            QCOMPARE(run.code, 2);
            QCOMPARE(run.out, "");
        }
        QCOMPARE(runCli({"convert", shiftJis, "-", "--encoding", "Shift_JIS"}).out, test::bytesOf(m_clean));
        const QString misnamed = runCli({"convert", shiftJis, "-", "--encoding", "UTF-8"}).err;
        QVERIFY2(misnamed.contains("UTF-8") && !misnamed.contains("Name its encoding"), qPrintable(misnamed));
    }

    void aLevelASetAndAReplayBecomePagesAndComeBack() {
        const QString set = test::dataPath("release-1.1/three-forms.sortie");
        const QString replay = test::dataPath("release-1.1/replays/carrier.json");
        for (const auto& [in, out] :
             {std::pair{m_clean, at("level.html")}, {set, at("set.html")}, {replay, at("run.html")}})
            QCOMPARE(runCli({"convert", in, out}).code, 0);
        QVERIFY(readLevelFile(at("level.html")).level == readLevelFile(m_clean).level);
        QVERIFY(readLevelFile(at("run.html")).level == *readReplayFile(replay).setup.level);

        QVERIFY(runCli({"check", at("set.html")}).err.contains("sortie-cli convert PAGE.html NAME.sortie"));
        QCOMPARE(runCli({"convert", at("set.html"), at("back.sortie")}).code, 0);
        const QStringList levels = expandSets({at("back.sortie")});
        QCOMPARE(levels.size(), 3);
        QVERIFY(readLevelFile(levels[2]).level == readLevelFile(expandSets({set})[2]).level);
        QCOMPARE(runCli({"convert", m_clean, at("no.sortie")}).code, 2);
        QCOMPARE(runCli({"convert", test::dataPath("release-1.0/replays/invaders-1.json"), at("no.html")}).code, 2);
    }

    void aLevelGoesThroughEveryForm() {
        QCOMPARE(runCli({"convert", m_clean, at("a.tmx")}).code, 0);
        QCOMPARE(runCli({"convert", at("a.tmx"), at("a.js")}).err, "");
        QCOMPARE(test::bytesOf(at("a.js")), test::bytesOf(test::dataPath("terrain/clean.js")));
        QCOMPARE(runCli({"convert", at("a.js"), "-"}).out, test::bytesOf(m_clean));
        QCOMPARE(runCli({"convert", at("a.js"), at("a.png"), "--scale=0.5"}).code, 0);
        QCOMPARE(QImage(at("a.png")).size(), QSize(560, 256));

        const QByteArray layered = test::bytesOf(at("a.tmx")).replace("</map>", "<objectgroup/></map>");
        QCOMPARE(runCli({"convert", test::writeBytes(at("a.tmx"), layered), at("a.tmx")}).code, 2);
        QCOMPARE(test::bytesOf(at("a.tmx")), layered);
    }

    void everyCommandKeepsCodeOrNeedsForce() {
        for (const QStringList& command : {QStringList{"convert", m_clean}, QStringList{"generate", "--columns=300"}}) {
            const QString game = test::writeBytes(at("game.js"), "play(); // \x83\x5c\nvar terrain = '';\n");
            QVERIFY(runCli(command + QStringList{game}).err.contains("--out-encoding"));
            QCOMPARE(runCli(command + QStringList{game, "--out-encoding=Shift_JIS"}).code, 0);
            QVERIFY(test::bytesOf(game).contains("play(); // \x83\x5c\nvar terrain = `\n\x81\x40"));

            const test::CliRun refused = runCli(command + QStringList{test::writeBytes(game, "play();")});
            QVERIFY2(refused.code == 2 && refused.err.contains("--force"), qPrintable(refused.err));
            QCOMPARE(test::bytesOf(game), "play();");
            QCOMPARE(runCli(command + QStringList{game, "--force"}).code, 0);
            QVERIFY(test::bytesOf(game).contains("const terrain"));
        }
    }

#ifdef Q_OS_UNIX
    void namesNeedNotSuitQt() {
        const QString script =
            "name=`printf 'caf\\351'`; \"$0\" convert \"$1\" :c.tmx && \"$0\" convert :c.tmx "
            "$name.tmx && test -s $name.tmx && test -s ./:c.tmx && \"$0\" convert $name.tmx - && rm $name.tmx";
        const test::CliRun run = test::runProgram("sh", {"-c", script, SORTIE_CLI, m_clean},
                                                  [&](QProcess& shell) { shell.setWorkingDirectory(m_folder.path()); });
        QCOMPARE(run.err, "");
        QCOMPARE(run.out, test::bytesOf(m_clean));
    }
#endif

    void ourOwnGlyphsAreMentionedOnce() {
        const QString path = test::writeBytes(at("ours.txt"), "ＵＵ火謎");
        QCOMPARE(runCli({"convert", path, at("ours.js")}).err.count("tutorial"), 1);
        QVERIFY(!runCli({"convert", path, "-"}).err.contains("tutorial"));
    }

    void everyCommandTellsWhatItAssumed() {
        const QString path = test::dataPath("terrain/typed/two-levels.txt");
        const QString replay =
            test::writeBytes(at("short.json"), R"({"format": 1, "game": "scramble", "level": "1", "inputs": []})");
        QVERIFY(runCli({"convert", path, "-"}).err.contains("two-levels.txt: The file seems to hold two levels."));
        QVERIFY(runCli({"check", path, "--json"}).err.contains("seems to hold two levels"));
        QVERIFY(runCli({"replay", replay}).err.contains("in its level: The rows that end in line 1 are fewer"));
        QCOMPARE(runCli({"convert", m_clean, "-"}).err, "");
    }

    void everyGameReplays() {
        const std::map<std::string_view, std::pair<Outcome, QPointF>> endings{
            {"scramble", {{90, 80, 1, false}, {158, 368}}},
            {"invaders", {{90, 100, 0, false}, {828, 522}}},
            {"shoplifter", {{90, 0, 0, false}, {15, 12}}},
            {"icon-shooter", {{90, 0, 0, false}, {500, 375}}}};
        for (const GameInfo* info : allGames()) {
            const auto& [outcome, place] = endings.at(info->id);
            Replay replay{std::string(info->id)};
            replay.append({Down | Fire}, 40);
            replay.append({Right}, 50);
            if (info->usesLevel)
                replay.setup.level = std::make_shared<Level>(readLevelFile(m_clean).level);
            replay.result = outcome;
            writeReplayFile(at("r.json"), replay);

            const test::CliRun run =
                runCli({"replay", at("r.json"), "--trace", "--json", "--screenshot", at("r.png"), "--tick", "0"});
            QCOMPARE(run.code, 0);
            const QList<QByteArray> lines = run.out.trimmed().split('\n');
            QCOMPARE(lines.size(), 92);
            QCOMPARE(json(lines[0]).value("tick"), 0);
            QCOMPARE(json(lines[90]).value("x").toDouble(), place.x());
            QCOMPARE(json(lines[90]).value("y").toDouble(), place.y());
            QCOMPARE(json(lines[90]).contains("fuel"), info->usesLevel);
            QCOMPARE(json(lines[91]), outcomeToJson(*replay.result));
            const QImage first(at("r.png"));
            QCOMPARE(first.size(), QSize(info->width, info->height));

            ++replay.result->score;
            writeReplayFile(at("r.json"), replay);
            QVERIFY(runCli({"replay", at("r.json"), "--screenshot", at("r.png")}).err.contains("no longer comes out"));
            QVERIFY(QImage(at("r.png")) != first);
        }
        QCOMPARE(runCli({"replay", at("r.json"), "--screenshot", at("r.png"), "--tick", "91"}).code, 2);
    }
};

SORTIE_TEST(ConvertReplayTest)
#include "convert_replay_test.moc"
