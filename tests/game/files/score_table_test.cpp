#include "game/files/file_reading.h"
#include "game/files/replay_file.h"
#include "game/files/safe_save.h"
#include "game/files/score_table.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QTemporaryDir>

#include <thread>

using namespace sortie;

class ScoreTableTest : public QObject {
    Q_OBJECT

    static Replay run(int ticks) {
        Replay replay{"scramble", {.level = std::make_shared<const Level>(test::levelEndingWith({U"１■"}))}};
        replay.append({Fire}, ticks);
        return replay;
    }

private slots:
    void keepsTheBestTenWithTheirReplays() {
        const QTemporaryDir folder;
        ScoreTable table("scramble", nullptr, folder.path());
        for (int score = 1; score <= 12; ++score)
            QVERIFY(table.add("鳩 \"<b>", score * 10, score == 12, run(score)));
        QVERIFY(!table.add("late", 30, false, run(1)));
        QVERIFY(!table.add("nothing", 0, false, run(1)));

        const auto entries = table.entries();
        QCOMPARE(entries.size(), 10);
        QCOMPARE(entries.front().name, "鳩 \"<b>");
        QVERIFY(entries.front().assisted && !entries.back().assisted);
        QCOMPARE(entries.back().score, 30);
        QCOMPARE(readReplayFile(table.replayPath(entries.front().id)).ticks(), 12);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 11);
        table.rename(entries[1].id, "Ann");
        QCOMPARE(table.entries()[1].name, "Ann");
    }

    void eachLevelHasItsOwnTable() {
        Level level = test::levelEndingWith({U"１■"});
        const QString path = ScoreTable("scramble", &level, "scores").path();
        QCOMPARE(path, "scores/scramble-69f0423a292cbe08.json");
        level.settings.name = "Renamed";
        QCOMPARE(ScoreTable("scramble", &level, "scores").path(), path);
        level.set({0, 0}, Glyph::Tank);
        QVERIFY(ScoreTable("scramble", &level, "scores").path() != path);
    }

    void twoCopiesKeepEachOthersScores() {
        const QTemporaryDir folder;
        const auto addFive = [&](int first) {
            for (int score = first; score <= 10; score += 2)
                ScoreTable("invaders", nullptr, folder.path()).add("", score, false, run(1));
        };
        std::thread other(addFive, 1);
        addFive(2);
        other.join();
        QCOMPARE(ScoreTable("invaders", nullptr, folder.path()).entries().size(), 10);
    }

    void aDamagedFileIsSetAside() {
        const QTemporaryDir folder;
        ScoreTable table("invaders", nullptr, folder.path());
        table.add("Ann", 5, false, run(1));
        const QByteArray whole = readFile(table.path());
        const QByteArrayList damaged{"", whole.left(40), "\xff\x01 nonsense",
                                     QByteArray(whole).replace("\"id\": \"", "\"id\": \"../")};
        for (int index = 0; index < damaged.size(); ++index) {
            saveFile(table.path(), damaged[index]);
            QVERIFY(table.entries().empty());
            QCOMPARE(readFile(table.path() + ".damaged" + (index == 0 ? "" : QString::number(-index - 1))),
                     damaged[index]);
        }
        QVERIFY(table.add("Bo", 1, false, run(1)));
    }

    void aByteOrderMarkOrOneBadEntryCostsNoOtherScore() {
        const QTemporaryDir folder;
        ScoreTable table("invaders", nullptr, folder.path());
        table.add("Ann", 5, false, run(1));
        table.add("Bo", 7, false, run(1));
        saveFile(table.path(), "\xef\xbb\xbf" + readFile(table.path()));
        QCOMPARE(table.entries().size(), 2);
        saveFile(table.path(), readFile(table.path()).replace("\"score\": 7", "\"score\": \"x\""));
        for (int time = 0; time < 2; ++time)
            QCOMPARE(table.entries().at(0).name, "Ann");
        QVERIFY(readFile(table.path() + ".damaged").contains("Bo"));
    }

    void aLaterVersionsFileIsLeftAlone() {
        const QTemporaryDir folder;
        ScoreTable table("invaders", nullptr, folder.path());
        saveFile(table.path(), "{\"format\": 2}");
        QVERIFY_THROWS_EXCEPTION(FileError, table.add("Ann", 5, false, run(1)));
        QCOMPARE(readFile(table.path()), "{\"format\": 2}");
    }

    void aFailedWriteKeepsTheOldScores() {
        const QTemporaryDir folder;
        ScoreTable table("invaders", nullptr, folder.path());
        const QString id = *table.add("Ann", 5, false, run(1));
        {
            const test::FullDisk disk(4096);
            QVERIFY_THROWS_EXCEPTION(FileError, table.rename(id, QString(5000, 'x')));
        }
        QCOMPARE(table.entries().at(0).name, "Ann");
    }
};

SORTIE_TEST(ScoreTableTest)
#include "score_table_test.moc"
