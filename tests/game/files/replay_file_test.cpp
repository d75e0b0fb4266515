#include "game/files/replay_file.h"
#include "tests/game/files/refusal.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QTemporaryDir>

using namespace sortie;

class ReplayFileTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedReplayReads() {
        const Replay replay =
            replayFromBytes("\xef\xbb\xbf{\"format\": 1, \"game\": \"scramble\", \"level\": \"1\\nMM\",\r\n"
                            "\"inputs\": [[30, \"up  right\"], [5, \"\"]]}");
        QCOMPARE(replay.setup.seed, 1U);
        QCOMPARE(replay.setup.level->at({1, 1}), Glyph::Missile);
        QVERIFY(replay.inputs == (std::vector<Hold>{{30, {Up | Right}}, {5, {}}}));
        QVERIFY(!replay.result);
    }

    void everythingReadsBack() {
        const Level level = test::jumbledLevel(20, 1, U"`#");
        const Setup setup{UINT32_MAX, std::make_shared<Level>(level), 3, Cell{4, 0}, 9};
        const Replay replay{"scramble",
                            setup,
                            {{2, {Fire | Bomb}}, {1, {Left, Pointing::At, {7, 8}}}, {1, {0, Pointing::By, {-3, 0}}}},
                            Outcome{4, 150, 1, true}};
        const QTemporaryDir folder;
        writeReplayFile(folder.filePath("r.json"), replay);
        const Replay again = readReplayFile(folder.filePath("r.json"));
        QVERIFY(again.inputs == replay.inputs);
        QVERIFY(again.result == replay.result);
        QVERIFY(*again.setup.level == level);
        QCOMPARE(again.setup.seed, UINT32_MAX);
        QCOMPARE(again.setup.marker, 3);
        QCOMPARE(again.setup.ships, 9);
        QVERIFY(again.setup.startCell == (Cell{4, 0}));
    }

    void mistakesAreRefusedByName_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("words");
        QTest::newRow("format") << ":1," << ":72," << "format 72 is unknown";
        QTest::newRow("no format") << "format" << "x" << "not a replay";
        QTest::newRow("game") << "scramble" << "pong" << "\"pong\" is unknown";
        QTest::newRow("button") << "up" << "up jump" << "\"jump\" in input 1";
        QTest::newRow("a trillion ticks") << "30" << "1000000000000" << "limit of 5184000 ticks";
        QTest::newRow("too long together") << "[30" << "[5184000,\"\"],[1" << "limit of 5184000 ticks";
        QTest::newRow("negative") << "30" << "-1" << "Input 1";
        QTest::newRow("fraction") << "30" << "1.5" << "Input 1";
        QTest::newRow("pointer") << "\"up\"" << "\"\",\"near\",1,2" << "Input 1";
        QTest::newRow("no inputs") << "inputs" << "input" << "“inputs”";
        QTest::newRow("seed") << "5," << "-5," << "“seed”";
        QTest::newRow("marker") << "seed" << "marker" << "marker 5";
        QTest::newRow("no level") << "level" << "course" << "“level”";
        QTest::newRow("bad level") << "1M" << "1\\tM" << "line 1, column 2: There is a tab";
        QTest::newRow("JSON") << "]]" << "]" << "line 2";
    }
    void mistakesAreRefusedByName() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, words);
        QString json = "{\"format\":1,\"game\":\"scramble\",\"seed\":5,\"level\":\"1M\",\n\"inputs\":[[30,\"up\"]]}";
        QCOMPARE(replayFromBytes(json.toUtf8()).ticks(), 30);
        VERIFY_REFUSED(replayFromBytes(json.replace(from, to).toUtf8()), words);
    }
};

SORTIE_TEST(ReplayFileTest)
#include "replay_file_test.moc"
