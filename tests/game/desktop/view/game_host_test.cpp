#include "game/desktop/view/game_host.h"
#include "tests/game/desktop/view/probe_game.h"
#include "tests/support/test_support.h"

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
    QPoint centreOf(Command command) { return view()->screenButtons().areaOf(command).center().toPoint(); }
    static QPointingDevice* touchScreen() {
        static QPointingDevice* const device = QTest::createTouchDevice();
        return device;
    }
    void watchFiring(int ticks) {
        Replay replay;
        for (int tick = 0; tick < ticks; ++tick)
            replay.append({tick % 2 == 0 ? Buttons{Fire} : Buttons{}});
        m_host->watch(m_keyGame, replay, GameHost::Exit::ToTitle);
    }

private slots:
    void init() {
        m_host = std::make_unique<GameHost>();
        m_host->setOptions({});
        m_host->resize(1000, 500);
        m_host->show();
        QVERIFY(QTest::qWaitForWindowActive(m_host.get()));
        m_host->play(m_keyGame, {}, GameHost::Exit::ToTitle);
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
        QVERIFY(view()->screenButtons().areaOf(Command::Fire).isEmpty());
        m_host->setOptions({.screenButtons = true});
        for (const Control& control : m_keyGame.controls) {
            QTest::mousePress(view()->viewport(), Qt::LeftButton, {}, centreOf(commandOf(control.button)));
            QCOMPARE(heldNextTick(), control.button);
            QTest::mouseRelease(view()->viewport(), Qt::LeftButton);
        }
        QTest::mouseClick(view()->viewport(), Qt::LeftButton, {}, centreOf(Command::Pause));
        QVERIFY(m_host->isPaused());
        QVERIFY(view()->screenButtons().areaOf(Command::Fire).isEmpty());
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
        m_host->play(m_pointerGame, {}, GameHost::Exit::ToTitle);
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

    void pauseAndGameOverHaveMenus() {
        const QSignalSpy starts(m_host.get(), &GameHost::startRequested);
        const QSignalSpy leaves(m_host.get(), &GameHost::leaveRequested);
        QTest::keyClick(view(), Qt::Key_P);
        QCOMPARE(afterTicks(5).outcome.ticks, 0);
        QTest::keyClick(view(), Qt::Key_Up);
        QTest::keyClick(view(), Qt::Key_Return);
        QCOMPARE(leaves.size(), 1);
        QTest::keyClick(view(), Qt::Key_Escape);
        QCOMPARE(heldNextTick(), 0);

        QTest::keyClick(view(), Qt::Key_Left);
        QTest::keyClick(view(), Qt::Key_X);
        QCOMPARE(afterTicks(5).outcome.ticks, 2);
        QCOMPARE(m_host->scene(), GameHost::Scene::GameOver);
        QVERIFY(!m_host->isTicking());
        QTest::keyClick(view(), Qt::Key_Z);
        QCOMPARE(starts.size(), 0);
        QTest::keyClick(view(), Qt::Key_Enter);
        QCOMPARE(starts.size(), 1);
    }

    void theTitleStartsByEnterItsOwnKeyOrAClick() {
        const QSignalSpy starts(m_host.get(), &GameHost::startRequested);
        m_host->showTitle(m_keyGame);
        for (const Qt::Key key : {Qt::Key_Q, Qt::Key_Return, Qt::Key_S})
            QTest::keyClick(view(), key);
        QTest::mouseClick(view()->viewport(), Qt::LeftButton);
        QCOMPARE(starts.size(), 3);
    }

    void aReplaySeeksBothWaysAndIsTakenOver() {
        watchFiring(10'000);
        QTest::keyClick(view(), Qt::Key_P);
        for (const int tick : {9000, 100, 7300}) {
            m_host->findChild<QSlider*>()->setValue(tick);
            QCOMPARE(afterTicks().outcome, (Outcome{tick, tick / 2}));
            QVERIFY(!m_host->isTicking());
        }
        QTest::keyPress(view(), Qt::Key_Down);
        QCOMPARE(heldNextTick(), Down);
        QVERIFY(!m_host->playedFromStart());
        const Replay recording = m_host->session()->recording();
        QCOMPARE(recording.ticks(), 7301);
        QCOMPARE(recording.result, (Outcome{7301, 3650}));
    }

    void aReplayPausesAtItsEndAndTellsOfAnotherResult() {
        Replay replay;
        replay.append({Fire}, 5);
        replay.result = Outcome{5, 1};
        for (const bool differs : {false, true}) {
            replay.result->score += int{differs};
            m_host->watch(m_keyGame, replay, GameHost::Exit::ToTitle);
            QCOMPARE(afterTicks(20).outcome.ticks, 5);
            QVERIFY(m_host->isPaused());
            QCOMPARE(m_host->session()->resultDiffers(), differs);
        }
    }

    void stoppingLeavesNoTimerOrHeldKey() {
        QTest::keyPress(view(), Qt::Key_Up);
        m_host->stop();
        QVERIFY(!m_host->isTicking());
        m_host->play(m_keyGame, {}, GameHost::Exit::ToTitle);
        QCOMPARE(heldNextTick(), 0);
    }
};

SORTIE_TEST(GameHostTest)
#include "game_host_test.moc"
