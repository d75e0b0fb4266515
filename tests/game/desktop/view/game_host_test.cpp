#include "game/desktop/view/game_host.h"
#include "game/scramble/level/level.h"
#include "game/scramble/scenery/screen.h"
#include "tests/support/probe_game.h"
#include "tests/support/test_support.h"

#include <QBackingStore>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSlider>

using namespace sortie;

class GameHostTest : public QObject {
    Q_OBJECT

    const GameInfo m_keyGame = test::probeInfo(false);
    const GameInfo m_pointerGame = test::probeInfo(true);
    std::unique_ptr<GameHost> m_host;

    GameView* view() { return &m_host->view(); }
    Status afterTicks(int ticks = 1) {
        m_host->advance(ticks);
        return m_host->session()->game().status();
    }
    int heldNextTick() { return static_cast<int>(afterTicks().player.x); }
    void play(const GameInfo& game) { m_host->act(&Flow::play, game, Setup(), Exit::ToTitle); }
    QPoint centreOf(Command command) {
        const PointF centre = view()->gameScreen().areaOf(command).centre();
        return QPointF(centre.x, centre.y).toPoint();
    }
    static QPointingDevice* touchScreen() {
        static QPointingDevice* const device = QTest::createTouchDevice();
        return device;
    }
    void watchFiring(int ticks) {
        Replay replay;
        for (int tick = 0; tick < ticks; ++tick)
            replay.append({tick % 2 == 0 ? Buttons{Fire} : Buttons{}});
        m_host->act(&Flow::watch, m_keyGame, replay, Exit::ToTitle);
    }

private slots:
    void init() {
        m_host = std::make_unique<GameHost>();
        m_host->setOptions({});
        m_host->resize(1000, 500);
        m_host->show();
        QVERIFY(QTest::qWaitForWindowActive(m_host.get()));
        play(m_keyGame);
    }
    void cleanup() { m_host.reset(); }

    void runsByItselfWithNoSoundDevice() {
        QTest::keyPress(view(), Qt::Key_Z);
        QTRY_VERIFY(m_host->session()->tick() > 10);
        QCOMPARE(m_host->session()->game().status().outcome.score, 1);
    }

    void thePictureIsCentredAndFillsTheHeight() {
        const QImage image = view()->grab().toImage();
        for (const QPoint inside : {QPoint(250, 0), QPoint(749, 499)})
            QCOMPARE(image.pixel(inside), 0xff00ff00);
        for (const QPoint outside : {QPoint(249, 0), QPoint(750, 499)})
            QVERIFY(image.pixel(outside) != 0xff00ff00);
    }

    void paintingOnlyWhatChangesLeavesNothingBehind_data() {
        QTest::addColumn<bool>("wide");
        QTest::newRow("classic, with its surroundings") << false;
        QTest::newRow("wide") << true;
    }
    void paintingOnlyWhatChangesLeavesNothingBehind() {
        QFETCH(const bool, wide);
        Level level(100);
        level.settings.wide = wide;
        level.set({0, 6}, Glyph::Marker1);
        for (int column = 0; column < 100; column += 3) {
            level.set({column, 14}, Glyph::Missile);
            level.set({column, 15}, Glyph::Ground);
        }
        m_host->act(&Flow::play, scramble::info(), Setup{.level = std::make_shared<const Level>(level)}, Exit::ToTitle);
        QTest::keyPress(view(), Qt::Key_X);
        const auto paint = [this] { QCoreApplication::sendPostedEvents(m_host.get(), QEvent::UpdateRequest); };
        for (int frame = 1; frame <= 90; ++frame) {
            m_host->advance(1);
            paint();
            if (frame % 15 != 0)
                continue;
            const QImage shown = dynamic_cast<QImage&>(*m_host->backingStore()->paintDevice()).copy();
            QCOMPARE(shown, m_host->grab().toImage().convertedTo(shown.format()));
        }
    }

    void tapsShorterThanATickAllCount() {
        QTest::keyClick(view(), Qt::Key_Z);
        QTest::keyClick(view(), Qt::Key_Z);
        QCOMPARE(afterTicks(6).outcome.score, 2);
    }

    void autoRepeatChangesNothing() {
        QTest::keyPress(view(), Qt::Key_Z);
        for (int repeat = 0; repeat < 4; ++repeat) {
            QTest::simulateEvent(view(), repeat % 2 == 1, Qt::Key_Z, {}, "z", true);
            QCOMPARE(heldNextTick(), Fire);
        }
    }

    void releasingTheMouseOrASecondKeyKeepsHeldKeys() {
        m_host->setOptions({.screenButtons = true});
        QTest::keyPress(view(), Qt::Key_Up);
        QTest::keyClick(view(), Qt::Key_W);
        QTest::mouseClick(view()->viewport(), Qt::LeftButton, {}, centreOf(Command::Up));
        QCOMPARE(afterTicks(3).player.x, Up);
    }

    void losingFocusReleasesKeysAndPauses() {
        QTest::keyPress(view(), Qt::Key_Up);
        QWidget other;
        other.show();
        QTRY_VERIFY(m_host->isPaused());
        QVERIFY(!m_host->isTicking());
        m_host->setPaused(false);
        QCOMPARE(heldNextTick(), 0);
    }

    void anInputMethodIsOffInTheGameAlone() {
        const auto takesInputMethod = [](QWidget* widget) {
            QInputMethodQueryEvent query(Qt::ImEnabled);
            QCoreApplication::sendEvent(widget, &query);
            return widget->testAttribute(Qt::WA_InputMethodEnabled) && query.value(Qt::ImEnabled).toBool();
        };
        QVERIFY(view()->hasFocus());
        QVERIFY(!takesInputMethod(view()));
        QVERIFY(takesInputMethod(new QLineEdit(m_host.get())));
    }

    void secondKeysSuitOtherLayoutsAndAnyKeyCanBeRebound() {
        QTest::keyClick(view(), Qt::Key_C);
        QTest::keyClick(view(), Qt::Key_V);
        QCOMPARE(heldNextTick(), Fire | Bomb);

        HostOptions options;
        options.keys.bind(Command::Fire, 0, Qt::Key_Y);
        m_host->setOptions(options);
        QTest::keyClick(view(), Qt::Key_Z);
        QCOMPARE(afterTicks(2).outcome.score, 1);
        QTest::keyClick(view(), Qt::Key_Y);
        QCOMPARE(afterTicks().outcome.score, 2);
        QVERIFY(!options.keys.clashOf(Command::Fire, 0));
        options.keys.bind(Command::Fire, 0, Qt::Key_X);
        QCOMPARE(options.keys.clashOf(Command::Fire, 0), Command::Bomb);
    }

    void screenButtonsShowOnRequestAndOnlyInPlay() {
        QCOMPARE(view()->gameScreen().areaOf(Command::Fire), BoxF());
        m_host->setOptions({.screenButtons = true});
        for (const Control& control : m_keyGame.controls) {
            QTest::mousePress(view()->viewport(), Qt::LeftButton, {}, centreOf(commandOf(control.button)));
            QCOMPARE(heldNextTick(), control.button);
            QTest::mouseRelease(view()->viewport(), Qt::LeftButton);
        }
        QTest::mouseClick(view()->viewport(), Qt::LeftButton, {}, centreOf(Command::Pause));
        QVERIFY(m_host->isPaused());
        QCOMPARE(view()->gameScreen().areaOf(Command::Fire), BoxF());
    }

    void severalFingersHoldSeveralButtons() {
        m_host->setOptions({.screenButtons = true});
        QWidget* glass = view()->viewport();
        QTest::touchEvent(glass, touchScreen())
            .press(0, centreOf(Command::Up))
            .press(1, centreOf(Command::Fire))
            .press(2, centreOf(Command::Bomb));
        QCOMPARE(heldNextTick(), Up | Fire | Bomb);
        QTest::touchEvent(glass, touchScreen())
            .move(0, centreOf(Command::Right))
            .stationary(1)
            .release(2, centreOf(Command::Bomb));
        QCOMPARE(heldNextTick(), Right | Fire);
        QTest::touchEvent(glass, touchScreen()).release(0, {}).release(1, {});
        QCOMPARE(heldNextTick(), 0);
    }

    void theMousePointsAndAFingerDrags() {
        play(m_pointerGame);
        QWidget* glass = view()->viewport();
        QTest::mousePress(glass, Qt::LeftButton, {}, {500, 100});
        QCOMPARE(afterTicks().player, (PointF{Fire, 200}));
        QTest::mouseRelease(glass, Qt::LeftButton, {}, {500, 100});
        QCOMPARE(heldNextTick(), 0);
        QTest::touchEvent(glass, touchScreen()).press(0, {300, 300});
        QTest::touchEvent(glass, touchScreen()).move(0, {350, 300});
        QCOMPARE(afterTicks().player, (PointF{Fire, 240}));
        QTest::touchEvent(glass, touchScreen()).release(0, {350, 300});
    }

    void aWideGameFillsTheWidth() {
        m_host->resize(512, 500);
        const auto level = std::make_shared<const Level>(test::levelEndingWith({U"."}));
        m_host->act(&Flow::play, m_keyGame, Setup{.level = level}, Exit::ToTitle);
        QCOMPARE(view()->gameScreen().gameArea(), (BoxF{0, 105, 512, 290}));
    }

    void theClockSleepsSoonAfterTheEnd() {
        QTest::keyClick(view(), Qt::Key_Left);
        QTest::keyClick(view(), Qt::Key_X);
        QCOMPARE(afterTicks(5).outcome.ticks, 1);
        QCOMPARE(m_host->state().scene, Scene::GameOver);
        m_host->advance(ticksPerSecond);
        QVERIFY(!m_host->isTicking());
    }

    void theTitleStartsByEnterItsOwnKeyOrAClick() {
        m_host->act(&Flow::showTitle, m_keyGame, Setup());
        const QSignalSpy starts(m_host.get(), &GameHost::told);
        for (const Qt::Key key : {Qt::Key_Q, Qt::Key_Enter, Qt::Key_S})
            QTest::keyClick(view(), key);
        QTest::mouseClick(view()->viewport(), Qt::LeftButton);
        QCOMPARE(starts.size(), 3);
    }

    void theBarSeeksAndAKeyTakesOver() {
        watchFiring(10'000);
        QTest::keyClick(view(), Qt::Key_P);
        for (const int tick : {9000, 100, 7300}) {
            m_host->findChild<QSlider*>()->setValue(tick);
            QCOMPARE(afterTicks().outcome, (Outcome{tick, tick / 2}));
            QVERIFY(!m_host->isTicking());
        }
        QTest::keyPress(view(), Qt::Key_Down);
        QCOMPARE(heldNextTick(), Down);
        QVERIFY(!m_host->findChild<QSlider*>()->isVisible());
        const Replay recording = m_host->session()->recording();
        QCOMPARE(recording.ticks(), 7301);
        QCOMPARE(recording.result, (Outcome{7301, 3650}));
    }

    void stoppingLeavesNoTimerOrHeldKey() {
        QTest::keyPress(view(), Qt::Key_Up);
        m_host->act(&Flow::stop);
        QVERIFY(!m_host->isTicking());
        play(m_keyGame);
        QCOMPARE(heldNextTick(), 0);
    }
};

SORTIE_TEST(GameHostTest)
#include "game_host_test.moc"
