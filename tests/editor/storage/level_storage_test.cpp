#include "editor/model/starter_level.h"
#include "editor/storage/recent_files.h"
#include "editor/storage/set_pages.h"
#include "game/files/safe_save.h"
#include "tests/editor/storage/storage_rig.h"

#include <QMenu>
#include <QSignalSpy>

using namespace sortie;
using test::bytesOf;

class LevelStorageTest : public QObject {
    Q_OBJECT

    struct Scene : test::StorageRig {
        test::LevelFolder folder;
        QString a = folder.copyOf("clean.js", "a.js");
        QString b = folder.copyOf("clean.txt", "b & <b>.txt");
        QByteArray original = bytesOf(a);

        ~Scene() { document.markSaved(); }
        QAction* entry(const QString& name, int index) {
            QMenu* menu = action(name)->menu();
            emit menu->aboutToShow();
            return menu->actions().at(index);
        }
    };

private slots:
    void aFailedSaveSaysSoAndLosesNothing() {
        Scene scene;
        QVERIFY(scene.storage.open(scene.a));
        scene.paint();
#ifdef Q_OS_UNIX
        scene.replies.expect({"OK"});
        const bool saved = (test::FullDisk(100), scene.storage.save());
        QVERIFY(!saved);
        QVERIFY2(scene.replies.lastText.contains("a.js: Cannot save"), qPrintable(scene.replies.lastText));
#endif
        QFile::setPermissions(scene.a, QFile::ReadOwner);
        if (!QFileInfo(scene.a).isWritable()) { // Nothing is read-only to root.
            scene.replies.expect({"OK"});
            QVERIFY(!scene.storage.save());
        }
        QCOMPARE(bytesOf(scene.a), scene.original);

        QVERIFY(QDir(scene.folder.path()).removeRecursively());
        test::writeBytes(scene.folder.path(), "a file where the folder was");
        scene.replies.expect({"Save", "OK"});
        QVERIFY(!scene.storage.confirmDiscard());
        QVERIFY(scene.document.isModified());
        QFile::remove(scene.folder.path());
    }

    void savingTouchesOnlyTheOpenFile() {
        Scene scene;
        QVERIFY(scene.storage.open(scene.a));
        QVERIFY(scene.storage.open(scene.b));
        scene.paint();
        scene.action("save")->trigger();
        QCOMPARE(bytesOf(scene.a), scene.original);
        QVERIFY(readLevelFile(scene.b).level == scene.document.level());
        QCOMPARE(readLevelFile(scene.b).form, LevelForm::Plain);
        QVERIFY(!scene.document.isModified());
        QCOMPARE(recentLevelFiles().first(2), QStringList({scene.b, scene.a}));
        QVERIFY(scene.entry("recent", 0)->text().endsWith("b && <b>.txt"));
    }

    void aFileThatIsHeldBackBecomesRecentLater() {
        Scene scene;
        scene.storage.holdRecentFiles(true);
        QVERIFY(scene.storage.open(scene.a));
        QVERIFY(!recentLevelFiles().contains(scene.a));
        scene.storage.holdRecentFiles(false);
        QCOMPARE(recentLevelFiles().value(0), scene.a);
    }

    void everySampleSurvivesOpenSaveOpen() {
        Scene scene;
        for (const QString& name : QDir(test::dataPath("terrain/same")).entryList(QDir::Files)) {
            const QString path = scene.folder.copyOf("same/" + name, name);
            const LevelFile before = readLevelFile(path);
            QVERIFY(scene.storage.open(path) && scene.storage.save() && scene.storage.open(path));
            QVERIFY2(scene.document.level() == before.level, qPrintable(name));
            QVERIFY2(readLevelFile(path).kept == before.kept, qPrintable(name));
        }
    }

    void everyWayOutAsksAndCancelKeepsEverything() {
        Scene scene;
        QVERIFY(scene.storage.open(scene.b) && scene.storage.open(scene.a));
        scene.paint();
        scene.replies.expect({"Cancel", scene.b, "Cancel", "Cancel", "Cancel", "Cancel", "Cancel"});
        scene.action("new")->trigger();
        scene.action("open")->trigger();
        scene.entry("recent", 1)->trigger();
        scene.entry("builtIn", 0)->trigger();
        QVERIFY(!scene.storage.open(scene.b));
        QVERIFY(!scene.storage.confirmDiscard());
        QVERIFY(scene.replies.done());
        QVERIFY(scene.isPainted() && scene.document.isModified());
        QCOMPARE(scene.storage.path(), scene.a);
        QCOMPARE(bytesOf(scene.a), scene.original);

        scene.replies.expect({"Save"});
        scene.action("new")->trigger();
        QCOMPARE(readLevelFile(scene.a).level.at({3, 1}), Glyph::Pigeon);
        QVERIFY(scene.document.level() == wideStarterLevel());

        scene.paint();
        scene.replies.expect({"Save", "Cancel"});
        QVERIFY(!scene.storage.confirmDiscard());
        scene.replies.expect({"Discard"});
        QVERIFY(scene.storage.confirmDiscard());
    }

    void aBadFileLeavesTheOpenLevelAlone() {
        Scene scene;
        QVERIFY(scene.storage.open(scene.a));
        scene.paint();
        scene.replies.expect({"Discard", "OK"});
        QVERIFY(!scene.storage.open(test::dataPath("terrain/refused/tab-line-5-column-2.txt")));
        QVERIFY(scene.replies.lastText.contains("line 5, column 2"));
        QVERIFY(scene.isPainted() && scene.document.isModified());
        QCOMPARE(scene.storage.path(), scene.a);
    }

    void notesOnTheFileFollowIt() {
        Scene scene;
        const QString path = scene.folder.copyOf("typed/two-levels.txt", "two.txt");
        QVERIFY(scene.storage.open(path));
        QCOMPARE(scene.document.notes().file.size(), 1);
        test::writeBytes(path, test::bytesOf(test::dataPath("terrain/typed/cave-15-rows.txt")));
        QTRY_COMPARE(scene.document.notes().file.size(), 2);
        QVERIFY(scene.storage.save());
        QVERIFY(scene.document.notes().file.empty());
    }

    void anEncodingCanBeChosen() {
        Scene scene;
        const QString path = scene.folder.copyOf("refused/shift-jis-without-encoding-option.js", "sjis.js");
        scene.replies.expect({"Cancel", "OK"});
        QVERIFY(!scene.storage.open(path));
        QVERIFY(scene.storage.open(path) && scene.storage.save());
        QCOMPARE(bytesOf(path), scene.original);
    }

    void aBuiltInLevelOpensAsAnUntitledCopy() {
        Scene scene;
        scene.entry("builtIn", 0)->trigger();
        QCOMPARE(scene.storage.displayName(), "Flight School");
        scene.replies.expect({scene.folder.filePath("mine.js")});
        QVERIFY(scene.storage.save());
        QCOMPARE(scene.storage.displayName(), "mine.js");
        QVERIFY(readLevelFile(scene.folder.filePath("mine.js")).level == scene.document.level());
    }

    void aMapWithLayersIsSavedOverOnlyOnRequest() {
        Scene scene;
        const QString map = scene.folder.filePath("map.tmx");
        scene.replies.expect({map});
        QVERIFY(scene.storage.saveAs() && scene.storage.open(map));
        scene.paint();
        QVERIFY(scene.storage.save());

        const QByteArray layered = bytesOf(map).replace("</map>", "<objectgroup name='notes'/></map>");
        QVERIFY(scene.storage.open(test::writeBytes(map, layered)));
        QVERIFY(scene.isPainted());
        scene.replies.expect({"Another Name…", map, "Another Name…", scene.folder.filePath("map.js"), map, "Cancel"});
        QVERIFY(scene.storage.save());
        QCOMPARE(scene.storage.displayName(), "map.js");
        scene.storage.exporter().exportAs({ExportFormat::Tiled});
        QVERIFY(scene.replies.lastText.contains("the object layer “notes”"));
        QCOMPARE(bytesOf(map), layered);

        scene.replies.expect({map, "Overwrite"});
        QVERIFY(scene.storage.saveAs());
        QVERIFY(!bytesOf(map).contains("notes"));
    }

    void aReplayThatIsOpenedLeavesTheLevelAlone() {
        Scene scene;
        scene.paint();
        QString chosen;
        connect(&scene.storage, &LevelStorage::replayChosen, [&](const QString& path) { chosen = path; });
        scene.replies.expect({test::dataPath("release-1.1/replays/carrier.json")});
        scene.storage.chooseAndOpen();
        QVERIFY(chosen.endsWith("carrier.json") && scene.isPainted());
    }

    void aPageOpensAsAnUntitledLevel() {
        Scene scene;
        scene.document.reset(starterLevel());
        scene.paint();
        const QString page = scene.folder.filePath("sent.html");
        scene.replies.expect({page, "Discard"});
        scene.storage.exporter().exportAs({ExportFormat::Page});
        QVERIFY(scene.storage.open(page));
        QVERIFY(scene.isPainted() && scene.storage.path().isEmpty());
    }

    void aSetGoesIntoAPageAndIsUnpackedBesideIt() {
        Scene scene;
        const QString level = scene.folder.copyOf("clean.txt", "one.txt");
        const QString page = test::writeBytes(scene.folder.filePath("night.html"), "<h1>Mine</h1>");
        const QString taken = test::writeBytes(scene.folder.filePath("night.sortie"), "mine");
        const auto read = [](const QString& path) { return readLevelFile(path).level; };
        scene.replies.expect({page, "Another Name…", page, "Overwrite", "Cancel", "Unpack"});
        QCOMPARE(exportSetAsking(scene.replies, {"Night", "", {level, level}}, {}, read), page);

        QString chosen;
        connect(&scene.storage, &LevelStorage::setChosen, [&](const QString& path) { chosen = path; });
        QVERIFY(!scene.storage.open(page) && chosen.isEmpty());
        scene.storage.open(page);
        QCOMPARE(chosen, scene.folder.filePath("night-2.sortie"));
        QVERIFY(read(readSetFile(chosen).levels.at(1)) == read(level));
        QCOMPARE(bytesOf(taken), "mine");
    }

    void aGameIsExportedIntoAgainAndAgain() {
        Scene scene;
        scene.document.reset(starterLevel());
        const QString game = scene.folder.filePath("game.js");
        const QByteArray code = "// \x83\x5c\r\nlet terrain = ";
        test::writeBytes(game, code + "'';\r\n");
        scene.replies.expect({game, "Choose Encoding…", "OK"});
        scene.storage.exporter().exportAgain();
        test::writeBytes(game, bytesOf(game) + "play();\r\n");
        scene.paint();
        scene.storage.exporter().exportAgain();
        QVERIFY(readLevelFile(game, "Shift_JIS").level == scene.document.level());
        QVERIFY(bytesOf(game).startsWith(code) && bytesOf(game).endsWith("`;\r\nplay();\r\n"));
    }

    void aLevelUnderANewNameAsksWhereToExport() {
        Scene scene;
        QVERIFY(scene.storage.open(scene.b));
        scene.replies.expect({scene.a, scene.folder.filePath("c.txt"), "Cancel"});
        scene.storage.exporter().exportAgain();
        QVERIFY(scene.storage.saveAs());
        scene.paint();
        scene.storage.exporter().exportAgain();
        QCOMPARE(bytesOf(scene.a), scene.original);
    }

    void aFileIsWatchedThroughLostFoldersAndLinks() {
        Scene scene;
        const QDir root(scene.folder.path());
        const auto put = [&](const QByteArray& rows) {
            QVERIFY(root.mkpath("one/two"));
            test::writeBytes(root.filePath("one/two/c.txt"), rows);
        };
        QVERIFY(QFile::link("one/two/c.txt", root.filePath("link.txt")));
        for (const char* name : {"one/two/c.txt", "link.txt"}) {
            put("1");
            QVERIFY(scene.storage.open(root.filePath(name)));
            QVERIFY(QDir(root.filePath("one")).removeRecursively());
            QTRY_VERIFY(scene.document.isModified());
            put("1M");
            QTRY_COMPARE(scene.document.level().columns(), 2);
            QVERIFY(QDir(root).rename("one", QString(name).left(3) + "-old"));
            put("1MM");
            QTRY_COMPARE(scene.document.level().columns(), 3);
        }
    }

    void outsideChanges_data() {
        QTest::addColumn<bool>("renamed");
        QTest::newRow("in place") << false;
        QTest::newRow("renamed over") << true;
    }
    void outsideChanges() {
        QFETCH(bool, renamed);
        Scene scene;
        const auto change = [&](const QByteArray& bytes) {
            renamed ? saveFile(scene.a, bytes) : void(test::writeBytes(scene.a, bytes));
        };
        QVERIFY(scene.storage.open(scene.a));
        change("11111");
        QTRY_COMPARE(scene.document.level().columns(), 5);
        QVERIFY(!scene.document.isModified());

        scene.paint();
        scene.replies.expect({"Keep My Changes"});
        change("111111");
        QTRY_VERIFY(scene.replies.done());
        scene.replies.expect({"Cancel"});
        QVERIFY(!scene.storage.save());
        QVERIFY(scene.isPainted());
        QCOMPARE(bytesOf(scene.a), "111111");

        scene.replies.expect({"Reload"});
        change("1111111");
        QTRY_VERIFY(scene.document.level() == readLevelFile(scene.a).level);
        scene.document.undoStack().undo();
        QVERIFY(scene.isPainted() && scene.document.isModified());

        scene.document.undoStack().redo();
        change(QByteArray(maxColumns, '1'));
        QTRY_COMPARE(scene.document.level().columns(), maxColumns);
    }

    void aLostFileLeavesTheLevelUnsavedUntilItIsBack() {
        Scene scene;
        QVERIFY(scene.storage.open(scene.a));
        QSignalSpy notices(&scene.storage, &LevelStorage::notice);
        QFile::remove(scene.a);
        QVERIFY(notices.wait());
        QVERIFY(scene.document.isModified());
        test::writeBytes(scene.a, "1\t1");
        QVERIFY(notices.wait());
        QCOMPARE(scene.document.level().columns(), 40);
        test::writeBytes(scene.a, "11");
        QTRY_COMPARE(scene.document.level().columns(), 2);
        QVERIFY(!scene.document.isModified());
    }

    void ourOwnSaveIsNoOutsideChange() {
        Scene scene;
        QVERIFY(scene.storage.open(scene.a));
        scene.paint();
        QVERIFY(scene.storage.save());
        scene.paint(4);
        QTest::qWait(1000);
        QCOMPARE(scene.document.undoStack().count(), 2);
    }

    void exportRepeatsForTheSameLevelOnly() {
        Scene scene;
        const QString target = scene.folder.filePath("terrain.js");
        QSignalSpy notices(&scene.storage, &LevelStorage::notice);
        scene.document.edit("UFO", [](LevelEdit& edit) { edit.set({9, 2}, Glyph::Ufo); });
        scene.replies.expect({target});
        scene.action("export")->trigger();
        QVERIFY(notices.last().first().toString().contains("tutorial"));
        scene.paint();
        scene.action("export")->trigger();
        QVERIFY(notices.last().first().toString().contains("UFO"));
        QVERIFY(readLevelFile(target).level == scene.document.level());
        QVERIFY(scene.document.isModified());

        test::writeBytes(target, "changed by hand");
        scene.replies.expect({"Cancel", "Discard", "Cancel"});
        scene.action("export")->trigger();
        QVERIFY(scene.storage.open(scene.a));
        scene.action("export")->trigger();
        QCOMPARE(bytesOf(target), "changed by hand");
    }

    void anOutsideChangeWaitsForAnOccupiedUser() {
        Scene scene;
        QVERIFY(scene.storage.open(scene.a));
        scene.replies.occupied = true;
        test::writeBytes(scene.a, "1M");
        QTest::qWait(1000);
        QCOMPARE(scene.document.level().columns(), 40);
        scene.replies.occupied = false;
        QTRY_COMPARE(scene.document.level().columns(), 2);
    }
};

SORTIE_TEST(LevelStorageTest)
#include "level_storage_test.moc"
