#include "game/files/terrain/terrain_text.h"
#include "tests/editor/storage/storage_rig.h"

#include <QApplication>
#include <QDateTime>
#include <QProcess>

using namespace sortie;

class RecoveryTest : public QObject {
    Q_OBJECT

    static constexpr int maxLostMs = 5000;

    /// The name is the time of the edit, and the last cell follows from it, so a mixed or cut file shows.
    static void stamp(LevelEdit& edit, qint64 time) {
        edit.setSettings({std::to_string(time)});
        edit.set({edit.level().columns() - 1, playRows - 1}, markerGlyph(1 + time % stageCount));
    }
    static qint64 timeOf(const Level& level) { return QByteArray::fromStdString(level.settings.name).toLongLong(); }
    static Level stamped(Level level, qint64 time) {
        LevelEdit edit(level);
        stamp(edit, time);
        return level;
    }

private slots:
    void aCopyExistsOnlyWhileThereIsUnsavedWork() {
        const test::LevelFolder folder;
        test::StorageRig window;
        QVERIFY(window.storage.open(folder.copyOf("clean.js", "a.js")));
        window.paint();
        QTRY_COMPARE(folder.recoveryCopies().size(), 1);
        QVERIFY(window.storage.save());
        QTRY_COMPARE(folder.recoveryCopies().size(), 0);

        window.document.undoStack().undo();
        QTRY_COMPARE(folder.recoveryCopies().size(), 1);
        window.replies.expect({"Discard"});
        QVERIFY(window.storage.confirmDiscard());
        QTRY_COMPARE(folder.recoveryCopies().size(), 0);
    }

    void eachWindowHasItsOwnCopy() {
        const test::LevelFolder folder;
        auto first = std::make_unique<test::StorageRig>();
        test::StorageRig second;
        first->paint(5);
        second.paint(6);
        QTRY_COMPARE(folder.recoveryCopies().size(), 2);
        test::StorageRig third;
        third.storage.offerRecovery();

        first.reset();
        third.replies.expect({"Later", "Restore"});
        third.storage.offerRecovery();
        third.storage.offerRecovery();
        QVERIFY(third.isPainted(5) && !third.isPainted(6) && third.document.isModified());
        QCOMPARE(third.storage.displayName(), "Untitled");
        test::StorageRig().storage.offerRecovery();
        QCOMPARE(folder.recoveryCopies().size(), 2);
    }

    void restoredWorkKnowsItsFileAndItsCode() {
        const test::LevelFolder folder;
        const QString path = folder.copyOf("same/other-code.js", "a.js");
        {
            test::StorageRig ended;
            QVERIFY(ended.storage.open(path));
            ended.paint();
        }
        test::writeBytes(path, "1M");
        test::StorageRig next;
        next.replies.expect({"Restore", "Overwrite"});
        next.storage.offerRecovery();
        QVERIFY(next.isPainted() && next.storage.save());
        QVERIFY(test::bytesOf(path).endsWith("`;\nconst lives = 5;\n"));
        QTRY_COMPARE(folder.recoveryCopies().size(), 0);
    }

    void whatReplacesRestoredWorkIsUnmodified() {
        const test::LevelFolder folder;
        test::StorageRig().paint();
        test::StorageRig next;
        next.replies.expect({"Restore", "Discard"});
        next.storage.offerRecovery();
        QVERIFY(next.storage.open(folder.copyOf("clean.txt", "a.txt")));
        QVERIFY(!next.document.isModified());
    }

    void aDiscardedOrDamagedCopyIsNotOfferedAgain() {
        const test::LevelFolder folder;
        for (const char* reply : {"Discard", "OK"}) {
            test::StorageRig().paint();
            if (reply == QLatin1String("OK"))
                test::writeBytes(folder.recoveryCopies().at(0).filePath(), "#{\"pa");
            test::StorageRig next;
            next.replies.expect({reply});
            next.storage.offerRecovery();
            QCOMPARE(folder.recoveryCopies().size(), 0);
        }
    }

    void aLockThatNoWindowHoldsHidesNothing() {
        const test::LevelFolder folder;
        test::StorageRig().paint();
        for (const char* lock : {"", "garbled", "1\nsortie\nelsewhere\n0123456789abcdef\nfedcba\n"}) {
            test::writeBytes(folder.recoveryCopies().at(0).filePath() + ".lock", lock);
            const auto held = RecoverySlot::abandoned();
            QCOMPARE(held.size(), 1);
            QVERIFY(RecoverySlot::abandoned().empty());
        }
    }

    void aLogoutLosesNothingAndAsksOnce() {
        const test::LevelFolder folder;
        test::StorageRig window;
        window.paint();
        QVERIFY(window.storage.prepareForLogout(false));
        QVERIFY(RecoverySlot(folder.recoveryCopies().value(0).filePath()).read().level == window.document.level());
        window.replies.expect({"Cancel", "Discard"});
        QVERIFY(!window.storage.prepareForLogout(true));
        QVERIFY(window.storage.prepareForLogout(true) && window.storage.confirmDiscard());
    }

    /// The other half of killsLoseAtMostFiveSeconds, in a process of its own.
    void editUntilKilled() {
        const QString path = qEnvironmentVariable("SORTIE_KILLED_LEVEL");
        if (path.isEmpty())
            return;
        qputenv("XDG_DATA_HOME", QFile::encodeName(QFileInfo(path).path() + "/data"));
        test::StorageRig window;
        QVERIFY(window.storage.open(path));
        for (const QDeadlineTimer deadline(60'000); !deadline.hasExpired();) {
            window.document.edit("stamp", [](LevelEdit& edit) { stamp(edit, QDateTime::currentMSecsSinceEpoch()); });
            if (qEnvironmentVariableIsSet("SORTIE_KILLED_SAVES"))
                QVERIFY(window.storage.save());
            else
                QTest::qWait(20);
        }
    }

    /// SORTIE_KILLS sets how many.
    void killsLoseAtMostFiveSeconds() {
        const int kills = std::max(qEnvironmentVariableIntValue("SORTIE_KILLS"), 2);
        const Level base = stamped(test::jumbledLevel(10'000, 1), 0);
        const QByteArray original = formatScript(base).toUtf8();
        Random random(1);
        for (int kill = 0; kill < kills; ++kill) {
            const bool saves = kill % 2 == 0;
            const test::LevelFolder folder;
            const QString path = test::writeBytes(folder.filePath("a.js"), original);
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("TMPDIR", folder.path());
            environment.insert("SORTIE_KILLED_LEVEL", path);
            if (saves)
                environment.insert("SORTIE_KILLED_SAVES", "1");
            QProcess editor;
            editor.setProcessEnvironment(environment);
            editor.start(QApplication::applicationFilePath(), {"recovery_test", "editUntilKilled"});

            // Killed in a run of saves, or about when a recovery copy replaces the last; some after the five seconds.
            QTRY_VERIFY_WITH_TIMEOUT(
                saves ? QFileInfo(path).size() != original.size() : !folder.recoveryCopies().isEmpty(), 30'000);
            QVERIFY(RecoverySlot::abandoned().empty());
            QTest::qSleep(saves ? random.between(1, 50)
                                : RecoveryCopy::delayMs * (kill % 20 == 19 ? 7 : 1) + random.between(-50, 30));
            const qint64 killed = QDateTime::currentMSecsSinceEpoch();
            editor.kill();
            QVERIFY(editor.waitForFinished());

            Level kept = readLevelFile(path).level;
            QCOMPARE(test::bytesOf(path), formatScript(stamped(base, saves ? timeOf(kept) : 0)).toUtf8());
            if (!saves) {
                test::StorageRig next;
                next.replies.expect({"Restore"});
                next.storage.offerRecovery();
                QCOMPARE(next.storage.path(), path);
                kept = next.document.level();
            }
            QVERIFY(kept == stamped(base, timeOf(kept)));
            QCOMPARE_LE(killed - timeOf(kept), maxLostMs);
        }
    }
};

SORTIE_TEST(RecoveryTest)
#include "recovery_test.moc"
