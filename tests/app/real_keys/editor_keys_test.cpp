#include "game/files/level_file.h"
#include "tests/app/real_keys/desktop_test_base.h"
#include "tests/app/real_keys/typist.h"
#include "tests/support/test_support.h"

using namespace sortie;
using namespace sortie::test;

/// Real keys, through a real X server, into the editor. What arrived is read from the file that it saves.
class EditorKeysTest : public DesktopTest {
    Q_OBJECT

    /// An empty level, with the cursor on its marker in the first column.
    bool edit(Typist& typist, const QString& settings = {}) const {
        const QString row = QString(200, u'　') + "■\n";
        const QString level = row.repeated(markerRow) + "１" + row.mid(1) + row.repeated(playRows - markerRow - 1);
        if (!typist.launch({writeBytes(typist.path("level.txt"), (settings + level).toUtf8())}))
            return false;
        // By the time that a dialog has come and gone, the panels are in their places.
        typist.send("key ctrl+[l]");
        if (!m_desktop->awaitFocus("Go to Column"))
            return false;
        typist.send("key Escape");
        return m_desktop->awaitFocus("level.txt");
    }
    static Level saved(const Typist& typist) { return readLevelFile(typist.path("level.txt")).level; }
    static QString savedRow(const Typist& typist) {
        const Level level = saved(typist);
        std::u32string row;
        for (int column = 0; column < 6; ++column)
            row += static_cast<char32_t>(level.at({column, markerRow}));
        return QString::fromStdU32String(row).trimmed();
    }
    static QString savedName(const Typist& typist) { return QString::fromStdString(saved(typist).settings.name); }
    /// Moves the mouse within the window.
    static QString pointAt(QPoint place) {
        return QString("getwindowfocus mousemove --window %1 ") + QString("%1 %2").arg(place.x()).arg(place.y());
    }

    static constexpr int markerRow = 4;
    static constexpr QPoint nameField{1200, 94};
    static constexpr QPoint problemsList{1150, 360};
    static constexpr QPoint grid{600, 300};

private slots:
    void shortcutsWorkOnEveryLayout_data() {
        QTest::addColumn<QString>("q");
        QTest::addColumn<QString>("z");
        QTest::addColumn<QString>("question");
        QTest::newRow("ru") << "[q]" << "[z]" << "shift+[/]";
        QTest::newRow("ru,us") << "[q]" << "[z]" << "shift+[7]";
        QTest::newRow("gr") << "[q]" << "[z]" << "shift+[/]";
        QTest::newRow("fr") << "[a]" << "[w]" << "shift+[m]";
    }
    void shortcutsWorkOnEveryLayout() {
        QFETCH(const QString, q);
        QFETCH(const QString, z);
        QFETCH(const QString, question);
        Typist typist(*m_desktop, QTest::currentDataTag());
        QVERIFY(edit(typist));
        typist.send(QString("key [b] [d] Right Return %1 Right Return [2] Right Return [6] Right Return "
                            "[g] Right Return ctrl+%2 ctrl+[s]")
                        .arg(q, z));
        QTRY_COMPARE_WITH_TIMEOUT(savedRow(typist), "１●▲２６", patienceMs);
        typist.send("key " + question);
        QVERIFY(m_desktop->awaitFocus("Editor Shortcuts"));
    }

    void shiftPicksTheWideCells_data() {
        QTest::addColumn<QString>("layout");
        for (const char* layout : {"us", "ru", "gr"})
            QTest::newRow(layout) << layout;
    }
    void shiftPicksTheWideCells() {
        QFETCH(const QString, layout);
        Typist typist(*m_desktop, layout);
        QVERIFY(edit(typist, "// rules: wide\n"));
        typist.send(
            "key shift+[q] Right Return [q] Right Return shift+[s] Right Return shift+[m] Right Return ctrl+[s]");
        QTRY_COMPARE_WITH_TIMEOUT(savedRow(typist), "１隊▲盾雷", patienceMs);
    }

    void theNameTakesRealCharactersUntilItIsSaved_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("ru") << "и 2";
        QTest::newRow("fr") << "b é";
    }
    void theNameTakesRealCharactersUntilItIsSaved() {
        QFETCH(const QString, name);
        Typist typist(*m_desktop, QTest::currentDataTag());
        QVERIFY(edit(typist));
        typist.send(pointAt(nameField) + " click 1");
        typist.send("key [b] space [2] ctrl+[s] [b] [d] Right Return ctrl+[s]");
        QTRY_COMPARE_WITH_TIMEOUT(savedRow(typist), "１●", patienceMs);
        QCOMPARE(savedName(typist), name);
    }

    void spacePansAfterAClickInAPanel_data() {
        QTest::addColumn<QPoint>("place");
        QTest::newRow("list") << problemsList;
        QTest::newRow("text") << nameField;
    }
    void spacePansAfterAClickInAPanel() {
        QFETCH(const QPoint, place);
        Typist typist(*m_desktop);
        QVERIFY(edit(typist));
        Level expected = saved(typist);
        typist.send("key [b] [d]");
        typist.send(pointAt(place) + " click 1");
        typist.send(pointAt(grid));
        typist.send("keydown space mousedown 1 mousemove_relative -- -200 0 mouseup 1 keyup space");
        typist.send("key alt+[1] Right Return ctrl+[s]");
        QTRY_COMPARE_WITH_TIMEOUT(savedRow(typist), "１●", patienceMs);
        expected.set({1, markerRow}, Glyph::Wall);
        QVERIFY(saved(typist) == expected);
    }

    void theWindowHasTheKeysAfterAPromptOverADialog() {
        Typist typist(*m_desktop, "ru");
        QVERIFY(edit(typist));
        for (int round = 0; round < 4; ++round) {
            typist.send("key ctrl+shift+[s]");
            QVERIFY(m_desktop->awaitFocus("Save"));
            const QString dialog = m_desktop->run("xdotool", {"getwindowfocus"});
            typist.send("key Return");
            QTRY_VERIFY_WITH_TIMEOUT(
                !QStringList({dialog, "", "1"}).contains(m_desktop->run("xdotool", {"getwindowfocus"})), patienceMs);
            QVERIFY(m_desktop->awaitFocus("Save"));
            typist.send("key alt+[y]");
            QVERIFY(m_desktop->awaitFocus("level.txt"));
            typist.send("key [b] [d] Right Return ctrl+[s]");
            QTRY_COMPARE_WITH_TIMEOUT(savedRow(typist), "１" + QString(round + 1, u'●'), patienceMs);
        }
    }
};

SORTIE_TEST(EditorKeysTest)
#include "editor_keys_test.moc"
