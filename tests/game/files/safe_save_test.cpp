#include "game/files/file_path.h"
#include "game/files/file_reading.h"
#include "game/files/safe_save.h"
#include "tests/game/files/refusal.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QScopeGuard>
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
            QVERIFY2(refusal.endsWith("Cannot save: File too large."), qPrintable(refusal));
            QCOMPARE(test::bytesOf(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.js"});
        }
    }

    void anyNameCanBeReadAndWritten() {
        const QTemporaryDir folder;
        const std::filesystem::path latin1 = folder.path().toStdString() + "/d\xe9j\xe0";
        QVERIFY(std::filesystem::create_directory(latin1));
        const std::filesystem::path before = std::filesystem::current_path();
        const auto restore = qScopeGuard([&] {
            std::filesystem::current_path(before);
            std::filesystem::remove_all(latin1.parent_path());
        });
        for (const std::filesystem::path& place : {latin1, latin1.parent_path()}) {
            std::filesystem::current_path(place);
            for (const char* name : {":c.txt", "caf\xe9.txt", "café.txt", "\xee\xbf\xa9.txt"}) {
                const QString path = pathFromNative(name);
                saveFile(path, "old");
                saveFile(absolutePath(path), "newer");
                VERIFY_REFUSED((test::FullDisk(2), saveFile(path, "too long")), "File too large");
                QCOMPARE(std::filesystem::file_size(place / name), 5);
                QCOMPARE(readFile(path), "newer");
            }
        }
        QCOMPARE(std::distance(std::filesystem::directory_iterator(latin1), {}), 4);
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
