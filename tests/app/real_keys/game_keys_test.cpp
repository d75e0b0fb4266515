#include "game/files/replay_file.h"
#include "tests/app/real_keys/desktop_test_base.h"
#include "tests/app/real_keys/typist.h"
#include "tests/support/test_support.h"

using namespace sortie;
using namespace sortie::test;

/// Real keys, through a real X server, into the games. What arrived is read from the replay.
class GameKeysTest : public DesktopTest {
    Q_OBJECT

    /// Once the picture has moved on, the game has run a tick since the keys before.
    bool awaitTicks() const { return m_desktop->awaitFrames(6); }

    bool play(Typist& typist) const {
        if (!typist.launch({"--game", "scramble"}) || !awaitTicks())
            return false;
        // The second is for the first level's card.
        typist.send("key Return Return");
        return awaitTicks();
    }

    /// Each run of ticks in which something was held. The replay is saved through the menu, by its letters, and
    /// named with what the key in the place of U types.
    QList<int> recordedPresses(const Typist& typist, const QString& typed = "u") const {
        typist.send("key alt+[g] [r]");
        if (!m_desktop->awaitFocus("Save the replay"))
            return {};
        typist.send("key [u] Return");
        const QString path = typist.path(typed + ".json");
        if (!QTest::qWaitFor([&] { return QFile::exists(path); }, patienceMs))
            return {};
        QList<int> presses;
        for (const Hold& hold : readReplayFile(path).inputs)
            if (hold.input.buttons != 0)
                presses.append(hold.input.buttons);
        return presses;
    }

    void tapInTurn(const Typist& typist, const QStringList& keys) const {
        for (const QString& key : keys) {
            typist.send("key " + key);
            QVERIFY(awaitTicks());
        }
    }

private slots:
    void lettersWorkOnEveryLayout_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("typed");
        QTest::newRow("ru") << "[z] [x] [w] [a]" << "г";
        QTest::newRow("ru,us") << "[z] [x] [w] [a]" << "г";
        QTest::newRow("gr,us") << "[z] [x] [w] [a]" << "θ";
        QTest::newRow("fr") << "[w] [x] [z] [q]" << "u";
    }
    void lettersWorkOnEveryLayout() {
        QFETCH(const QString, keys);
        QFETCH(const QString, typed);
        Typist typist(*m_desktop, QTest::currentDataTag());
        QVERIFY(play(typist));
        tapInTurn(typist, keys.split(' '));
        QCOMPARE(recordedPresses(typist, typed), (QList<int>{Fire, Bomb, Up, Left}));
    }

    void theKeypadSteersWithNumLockOnOrOff() {
        Typist typist(*m_desktop);
        QVERIFY(play(typist));
        // The scan codes of the keypad's 8, 4, 6 and 2.
        tapInTurn(typist, {"80", "Num_Lock", "80", "83", "85", "88", "Num_Lock"});
        QCOMPARE(recordedPresses(typist), (QList<int>{Up, Up, Left, Right, Down}));
    }

    void keysStoredByTheirCharactersWork() {
        Typist typist(*m_desktop, "ru");
        // Ч, which is in the place of X, shoots.
        writeBytes(typist.settingsPath(), "[General]\nformat=1\n[keys]\nfire=1063, 0, 0\n");
        QVERIFY(play(typist));
        tapInTurn(typist, {"[x]", "[v]"});
        QCOMPARE(recordedPresses(typist, "г"), (QList<int>{Fire, Bomb}));
    }

    void aCyrillicKeyCanBeBound() {
        Typist typist(*m_desktop, "ru");
        QVERIFY(play(typist));
        typist.send("key ctrl+[,]");
        QVERIFY(m_desktop->awaitFocus("Settings"));
        // Back past Close and Reset keys is the last place of the last command, which is Back.
        typist.send("key shift+Tab shift+Tab shift+Tab space [j] Escape");
        QTRY_COMPARE_WITH_TIMEOUT(typist.setting("keys/back").toStringList().value(2), QString::number(Qt::Key_J),
                                  patienceMs);
        QVERIFY(m_desktop->awaitFocus("Scramble"));
        typist.send("key [j]");
        QVERIFY(awaitTicks());
        tapInTurn(typist, {"[x]"});
        QCOMPARE(recordedPresses(typist, "г"), QList<int>{Bomb});
    }

    void aHeldKeyIsOnePressAndAQuickSecondPressIsAnother() {
        Typist typist(*m_desktop);
        QVERIFY(play(typist));
        typist.send("keydown Left");
        const bool ran = m_desktop->awaitFrames(100);
        typist.send("keyup Left");
        QVERIFY(ran);
        // The game stays paused unless the second press counts.
        typist.send("keydown --delay 0 [p] keyup --delay 0 [p] keydown --delay 0 [p] keyup --delay 0 [p]");
        QVERIFY(awaitTicks());
        tapInTurn(typist, {"[x]"});
        QCOMPARE(recordedPresses(typist), (QList<int>{Left, Bomb}));
    }

    void aKeyReleasedInAnotherProgramWorksAgain() {
        Typist typist(*m_desktop);
        QVERIFY(play(typist));
        typist.send("keydown [p]");
        {
            Typist other(*m_desktop);
            const bool launched = other.launch({"--game", "invaders"}) && m_desktop->awaitFocus("Invaders");
            typist.send("keyup [p]");
            QVERIFY(launched);
        }
        QVERIFY(m_desktop->awaitFocus("Scramble"));
        typist.send("key [p]");
        QVERIFY(awaitTicks());
        tapInTurn(typist, {"[x]"});
        QCOMPARE(recordedPresses(typist), QList<int>{Bomb});
    }

    void fireHeldThroughTheLastCrashIsNotTypedAsAName() {
        Typist typist(*m_desktop);
        writeBytes(typist.settingsPath(), "[General]\nformat=1\n[play]\nships=1\nname=Ann\n");
        const QString row = QString(14, u'　') + "■\n";
        const QString level = row.repeated(4) + "１" + QString(11, u'　') + "謎　■\n" + row.repeated(11);
        QVERIFY(typist.launch({"--play", writeBytes(typist.path("wall.txt"), level.toUtf8())}));
        typist.send("keydown [z]");
        const bool ended =
            QTest::qWaitFor([&] { return QDir(typist.path("sortie/sortie/scores")).count() > 2; }, patienceMs);
        // The name is asked for a while after the end, and the key goes on repeating.
        typist.send("sleep 4 keyup [z] key [a] [z] Return");
        QVERIFY(ended);
        QTRY_COMPARE_WITH_TIMEOUT(typist.setting("play/name"), "az", patienceMs);
    }

    void menusOpenByTheirLettersInFullScreen() {
        Typist typist(*m_desktop, "ru");
        QVERIFY(play(typist));
        typist.send("key F11");
        QTRY_VERIFY_WITH_TIMEOUT(
            m_desktop->run("xdotool", {"getwindowfocus", "getwindowgeometry"}).contains("1280x800"), patienceMs);
        QVERIFY(awaitTicks());
        tapInTurn(typist, {"[x]"});
        QCOMPARE(recordedPresses(typist, "г"), QList<int>{Bomb});
    }

    void quittingPrintsNoWarning() {
        Typist typist(*m_desktop, "gr");
        QVERIFY(play(typist));
        typist.send("key ctrl+[q]");
        QCOMPARE(typist.awaitExit().value_or("no exit"), "");
    }
};

SORTIE_TEST(GameKeysTest)
#include "game_keys_test.moc"
