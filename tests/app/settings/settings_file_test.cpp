#include "app/settings/preferences.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QDir>
#include <QSettings>
#include <QStringEncoder>

using namespace sortie;

class SettingsFileTest : public QObject {
    Q_OBJECT

    const QString m_path = QSettings().fileName();

private slots:
    void init() {
        QVERIFY(QFileInfo(m_path).dir().removeRecursively() && QFileInfo(m_path).dir().mkpath("."));
        QSettings().sync();
    }

    void oneOddLineResetsNothing_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("copy");
        for (const char* comment : {"# comment", "; comment", "  # 5\" tall", "#volume=99", "// C:\\"})
            QTest::newRow(comment) << QByteArray(comment) << ".bak";
        for (const char* bad : {"nonsense", "name=\"open", "name=C:\\", "[[", "\x01\xfe", "[sound", "=5"})
            QTest::newRow(QByteArray(bad).toPercentEncoding()) << QByteArray(bad) << ".damaged";
    }
    void oneOddLineResetsNothing() {
        QFETCH(const QByteArray, line);
        QFETCH(const QString, copy);
        const QByteArray bytes = "[play]\r\nships=7\r\n[sound]\r\n" + line + "\r\nvolume=20\r\n[look]\r\ntheme=dark";
        test::writeBytes(m_path, bytes);
        PreferenceStore().change([](Preferences& preferences) { preferences.playerName = "はと, \"A\\"; });
        const PreferenceStore store;
        QCOMPARE(store.get().ships, 7);
        QCOMPARE(store.get().host.volume, 20);
        QCOMPARE(store.get().theme, "dark");
        QCOMPARE(store.get().playerName, "はと, \"A\\");
        QCOMPARE(test::bytesOf(m_path + copy), bytes);
        QCOMPARE(QFileInfo(m_path).dir().entryList(QDir::Files).size(), 2);
    }

    void aByteOrderMarkResetsNothing() {
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            test::writeBytes(m_path, QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(u"[play]\nships=7\n"));
            QCOMPARE(PreferenceStore().get().ships, 7);
        }
    }

    void aLaterFormatIsNeverWritten() {
        const QByteArray later = "# mine\n[General]\nformat=2\nnew syntax\n[play]\nships=7\n";
        test::writeBytes(m_path, later);
        {
            PreferenceStore store;
            QCOMPARE(store.get().ships, 7);
            store.change([](Preferences& preferences) { preferences.ships = 3; });
            QSettings().setValue("window/geometry", 1);
        }
        QCOMPARE(PreferenceStore().get().ships, 3);
        QCOMPARE(test::bytesOf(m_path), later);
    }
};

SORTIE_TEST(SettingsFileTest)
#include "settings_file_test.moc"
