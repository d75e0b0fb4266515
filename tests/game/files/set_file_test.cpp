#include "game/files/overwrite_guard.h"
#include "game/files/set_progress.h"
#include "tests/game/files/refusal.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QTemporaryDir>

#include <future>

using namespace sortie;

class SetFileTest : public QObject {
    Q_OBJECT

    using Levels = std::vector<std::shared_ptr<const Level>>;

    static LevelSet read(const QByteArray& json) { return setFromBytes(json, "/sets/a.sortie"); }
    static std::shared_ptr<const Level> level(int columns) { return std::make_shared<const Level>(columns); }

private slots:
    void pathsAreRelativeToTheSetHoweverTheyAreTyped() {
        const LevelSet set = read("\xef\xbb\xbf{\"format\": 1.0, \"name\": \"夜\",\r\n\"levels\": "
                                  R"(["one.js ", "caves\\two.txt", "./a/../../three.tmx", "/four.js"]})");
        QCOMPARE(set.name, "夜");
        QCOMPARE(set.levels, QStringList({"/sets/one.js", "/sets/caves/two.txt", "/three.tmx", "/four.js"}));
    }

    void refusalsNameTheCause() {
        VERIFY_REFUSED(read(R"({"format": 2, "levels": []})"), "format 2");
        VERIFY_REFUSED(read(R"({"format": "next", "levels": []})"), "format \"next\"");
        VERIFY_REFUSED(read("// mine\n{}"), "cannot hold comments");
        VERIFY_REFUSED(read("{\"format\": 1, // mine\n\"levels\": []}"), "cannot hold comments");
        VERIFY_REFUSED(read("{\"\ufeffformat\": 3}"), "format 3");
        VERIFY_REFUSED(read(R"(["one.js"])"), "no “format”");
        VERIFY_REFUSED(read(R"({"format": 1, "levels": "one.js"})"), "list");
        VERIFY_REFUSED(read(R"({"format": 1, "name": 5, "levels": []})"), "“name”");
        VERIFY_REFUSED(read(R"({"format": 1, "levels": ["a.js", 2]})"), "Entry 2");
        VERIFY_REFUSED(read(R"({"format": 1, "levels": ["b.SORTIE"]})"), "“b.SORTIE” is a set");
        VERIFY_REFUSED(read(QByteArray(maxSetBytes + 1, ' ')), "1 MiB");
        const auto listing = [](int count) {
            return R"({"format": 1, "levels": [)" + QByteArray(R"("a.js",)").repeated(count).chopped(1) + "]}";
        };
        QCOMPARE(read(listing(100)).levels.size(), 100);
        VERIFY_REFUSED(read(listing(101)), "101 levels");
        VERIFY_REFUSED(loadLevels(read(listing(11)), [](const QString&) { return Level(maxColumns, 1); }), "in all");
        VERIFY_REFUSED(loadLevels(read(listing(1)), [](const QString& path) { return readLevelOfSet(path).level; }),
                       "/sets/a.js");
    }

    void savedElsewhereItLeadsToTheSameLevels() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("deep/er") && QFile::link("deep/er", folder.filePath("link")));
        LevelSet set = setFromBytes(R"({"format": 1, "levels": ["one.js"], "note": 7})", folder.filePath("a.sortie"));
        set.name = "\"<b>\\";
        for (const char* name : {"deep/b.sortie", "link/c.sortie"}) {
            writeSetFile(folder.filePath(name), set);
            QVERIFY(readSetFile(folder.filePath(name)) == set);
        }
        QVERIFY(test::bytesOf(folder.filePath("link/c.sortie")).contains("\"../../one.js\""));
        QVERIFY(QFile::link("deep/b.sortie", folder.filePath("shortcut.sortie")));
        QCOMPARE(expandSets({"x.js", folder.filePath("shortcut.sortie")}), QStringList({"x.js", set.levels[0]}));
    }

    void onlyASetIsWrittenOverUnasked() {
        const QTemporaryDir folder;
        const QString path = test::writeBytes(folder.filePath("a.sortie"), R"({"format": 2})");
        QVERIFY_THROWS_EXCEPTION(WouldLose, writeSetFile(path, {}));
        QCOMPARE(test::bytesOf(path), R"({"format": 2})");
        writeSetFile(path, {.name = "Forced"}, true);
        writeSetFile(path, {.name = "Again"});
        QCOMPARE(readSetFile(path).name, "Again");
        VERIFY_REFUSED(expandSets({path}), "no levels");
        VERIFY_REFUSED(readLevelFile(path), "set of levels");
    }

    void progressFollowsItsLevels() {
        const QTemporaryDir folder;
        const LevelSet set{.name = "Night Shift"};
        const SetProgress progress(set, {level(1), level(2), level(1)}, folder.path());
        progress.pass(0, 900, 1);
        progress.pass(0, 500, 3);
        const SetProgress reordered(set, {level(2), level(1), level(1)}, folder.path());
        QVERIFY(reordered.records() == std::vector<LevelRecord>({{}, {true, 900, 3}, {}}));
        QVERIFY(!SetProgress({.name = "Other"}, {level(1)}, folder.path()).records()[0].passed);
        reordered.startAgain();
        QVERIFY(progress.records()[0] == LevelRecord({false, 900, 3}));
    }

    void twoCopiesKeepEachOthersProgress() {
        const QTemporaryDir folder;
        Levels levels;
        for (int columns = 1; columns <= 12; ++columns)
            levels.push_back(level(columns));
        const auto passEveryOther = [&](int first) {
            for (int index = first; index < 12; index += 2)
                SetProgress({}, levels, folder.path()).pass(index, 10, 0);
        };
        auto other = std::async(std::launch::async, passEveryOther, 1);
        passEveryOther(0);
        other.get();
        QVERIFY(SetProgress({}, levels, folder.path()).records() == std::vector(12, LevelRecord{true, 10, 0}));
    }

    void laterProgressIsLeftAloneAndDamagedProgressIsSetAside() {
        const QTemporaryDir folder;
        const SetProgress progress({}, {level(1), level(2)}, folder.path());
        test::writeBytes(progress.path(), R"({"format": 2})");
        VERIFY_REFUSED(progress.pass(0, 1, 0), "later version");
        QCOMPARE(test::bytesOf(progress.path()), R"({"format": 2})");
        test::writeBytes(progress.path(), QByteArray(3'000'001, '['));
        VERIFY_REFUSED(progress.pass(0, 1, 0), "3,000,000 values");

        QFile::remove(progress.path());
        progress.pass(0, 10, 1);
        progress.pass(1, 20, 2);
        test::writeBytes(progress.path(), test::bytesOf(progress.path()).replace("\"medal\": 2", "\"medal\": 9"));
        QVERIFY(progress.records() == std::vector<LevelRecord>({{true, 10, 1}, {}}));
        QVERIFY(QFile::exists(progress.path() + ".damaged"));
    }
};

SORTIE_TEST(SetFileTest)
#include "set_file_test.moc"
