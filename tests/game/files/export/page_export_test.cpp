#include "game/files/export/level_export.h"
#include "game/files/export/page_export.h"
#include "game/scramble/parcel/parcel.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sortie;

class PageExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static Level awkwardLevel(int columns) {
        Level level = test::jumbledLevel(columns, 5, U"<&\"𠮷");
        level.settings.name = "</script> <script id=\"sortie-levels\">{}</script> 夜";
        level.settings.description = "<!--content--> \\u003c %1";
        level.settings.styles[2] = {Look::Ice, "</SCRIPT>"};
        level.settings.waves[1].rate = 250;
        level.settings.wide = true;
        return level;
    }
    static QString refusalOf(const QByteArray& bytes) {
        try {
            levelFileFromBytes(bytes, "a.html");
        } catch (const FileError& error) {
            return error.message();
        }
        return {};
    }
    static PageLevels twoLevels(const QString& stem) {
        const auto level = std::make_shared<const Level>(awkwardLevel(20));
        return {{{level, stem}, {std::make_shared<const Level>(awkwardLevel(30)), stem}}, {{"夜 <b>", "Ann"}}};
    }

private slots:
    void aThousandColumnsAreUnderAMegabyteAndComeBack() {
        const QString path = m_folder.filePath("a.html");
        exportLevel(path, awkwardLevel(1000), {.kept = {"// private note\n"}});
        QVERIFY(QFileInfo(path).size() < 1'000'000);
        QVERIFY(!test::bytesOf(path).contains("private note"));
        const LevelFile file = readLevelFile(path);
        QVERIFY(file.level == awkwardLevel(1000) && file.form == LevelForm::Page && file.notes.empty());
    }

    void aPageAsPeopleSaveItReadsTheSame() {
        const QByteArray page = pageBytes(pageOfLevel(awkwardLevel(20), {}));
        const QByteArray inUtf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(page));
        for (const QByteArray& saved :
             {QByteArray(page).replace("\n", "\r\n"), QByteArray("\xef\xbb\xbf\n" + page), inUtf16,
              QByteArray(page).replace("<!doctype html>",
                                       "<!-- saved from url=(0014)about:internet -->\n<!DOCTYPE html>"),
              QByteArray(page).replace("id=\"sortie-levels\">{\"format", "id=sortie-levels nonce=a>\n  {\"format")})
            QVERIFY(levelFileFromBytes(saved, "renamed.txt").level == awkwardLevel(20));
    }

    void otherPagesAreRefusedWithTheCause() {
        const QByteArray page = pageBytes(pageOfLevel(awkwardLevel(200), {}));
        for (const int length : {2000, 2001, 2002})
            QVERIFY(refusalOf(page.left(length)).contains("cut short"));
        QVERIFY(refusalOf(QByteArray(page).replace("{\"format\":1", "{\"format\":2")).contains("later version"));
        QVERIFY(refusalOf(QByteArray(page).replace("\"levels\":[", "\"levels\":")).contains("damaged"));
        QVERIFY(refusalOf("<!DOCTYPE html>\n<p>1 M</p>\n").contains("holds no level"));
        QVERIFY(refusalOf(pageBytes(twoLevels("a"))).contains("sortie-cli convert"));
        PageLevels many = twoLevels("a");
        many.levels.resize(maxSetLevels + 1, many.levels.front());
        QVERIFY(refusalOf("<html>" + levelsElement(many)).contains("the limit is 100"));
    }

    void aGameInOnePageStillGivesItsTerrain() {
        const QByteArray script = levelFileToBytes(test::jumbledLevel(9, 1), {}, LevelForm::Script);
        QVERIFY(levelFileFromBytes("<html>\n<script>\n" + script + "</script>\n", "a.html").level ==
                test::jumbledLevel(9, 1));
    }

    void someoneElsesPageIsNotWrittenOver() {
        const QString path = m_folder.filePath("index.html");
        for (const QByteArray site : {"<!doctype html><h1>My site</h1>", "<h1>My site</h1>"}) {
            test::writeBytes(path, site);
            QVERIFY_THROWS_EXCEPTION(WouldLose, exportLevel(path, awkwardLevel(5)));
            QCOMPARE(test::bytesOf(path), site);
        }
        exportLevel(path, awkwardLevel(5), {.force = true});
        exportLevel(path, awkwardLevel(6));
        QCOMPARE(readLevelFile(path).level.columns(), 6);
        exportPage(path, twoLevels("a"), {}, false);
        exportPage(path, twoLevels("b"), {}, false);
        QVERIFY_THROWS_EXCEPTION(WouldLose, exportLevel(path, awkwardLevel(5)));
    }

    void aSetIsUnpackedIntoAFolderOfItsOwn() {
        const QTemporaryDir folder;
        const PageLevels content = levelsOfPage(pageBytes(twoLevels("../../Up"))).value();
        for (const QString name : {"night-levels", "night-levels-2"}) {
            unpackPage(content, folder.filePath("night.sortie"), name.endsWith('2'));
            const LevelSet set = readSetFile(folder.filePath("night.sortie"));
            QCOMPARE(QStringList({set.name, set.author}), QStringList({"夜 <b>", "Ann"}));
            QCOMPARE(set.levels,
                     QStringList({folder.filePath(name + "/01-up.js"), folder.filePath(name + "/02-up.js")}));
            QVERIFY(readLevelFile(set.levels[1]).level == awkwardLevel(30));
        }
        QVERIFY_THROWS_EXCEPTION(WouldLose, unpackPage(content, folder.filePath("night.sortie"), false));
        QVERIFY(!QFile::exists(folder.filePath("night-levels-3")));
    }

    void aParcelHoldsAllThatPlayNeeds() {
        const auto level = std::make_shared<const Level>(awkwardLevel(50));
        Replay replay{"scramble"};
        replay.setup = {4'000'000'000, level, 3, Cell{7, 2}, 99};
        replay.inputs = {{300, {Up | Fire}}, {1, {0, Pointing::By, {-5, 9}}}};
        replay.result = {301, 70'000, 2, true};
        const Parcel parcel = unpacked(packed({"夜", "Ann", {{level, "title", "score", "progress"}}, replay}));
        QVERIFY(parcel.setName == "夜" && parcel.levels.at(0).progressKey == "progress" &&
                *parcel.levels[0].level == *level);
        const Setup& setup = parcel.replay.value().setup;
        QVERIFY(setup.seed == replay.setup.seed && setup.startCell == replay.setup.startCell && setup.ships == 99);
        QVERIFY(parcel.replay->inputs == replay.inputs && parcel.replay->result == replay.result);
    }
};

SORTIE_TEST(PageExportTest)
#include "page_export_test.moc"
