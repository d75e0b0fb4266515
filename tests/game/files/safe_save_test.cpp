#include "game/files/safe_save.h"
#include "tests/game/files/refusal.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QTemporaryDir>

using namespace sortie;

class SafeSaveTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderIsNoPlaceForTheBytes() {
        const QTemporaryDir folder;
        VERIFY_REFUSED(saveFile(folder.path(), "new"), "not a plain file");
        VERIFY_REFUSED(saveFile(folder.filePath("gone/a.js"), "new"), "a.js: Cannot save");
    }

#ifdef Q_OS_UNIX
    void aFullDiskKeepsTheOldFile() {
        const QTemporaryDir folder;
        const QString path = test::writeBytes(folder.filePath("a.js"), "old");
        // Both sides of the size at which Qt stops buffering.
        for (const int size : {2000, 200'000}) {
            const QString refusal = test::refusalOf([&] {
                const test::FullDisk full(1000);
                saveFile(path, QByteArray(size, 'x'));
            });
            QVERIFY2(refusal.contains("Cannot save"), qPrintable(refusal));
            QCOMPARE(test::bytesOf(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.js"});
        }
    }

    void linksAndPermissionsAreKept() {
        const QTemporaryDir folder;
        const QString path = test::writeBytes(folder.filePath("a.js"), "old");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        const QFile::Permissions before = QFile::permissions(path);
        QVERIFY(QFile::link(path, folder.filePath("link.js")));
        saveFile(folder.filePath("link.js"), "new");
        QCOMPARE(test::bytesOf(path), "new");
        QCOMPARE(QFile::permissions(path), before);
    }
#endif
};

SORTIE_TEST(SafeSaveTest)
#include "safe_save_test.moc"
