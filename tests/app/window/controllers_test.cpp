#include "game/catalog.h"
#include "tests/app/window/window_driver.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace sortie;

/// Drives the window with SDL's virtual joystick.
class ControllersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowDriver> m_app;
    SDL_Joystick* m_pad = nullptr;
    int m_index = 0;

    void settle() {
        m_app->window.controllers().poll();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::KeyPress);
    }
    void plugIn() {
        m_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0);
        m_pad = SDL_JoystickOpen(m_index);
        QTRY_VERIFY(m_app->window.controllers().anyConnected());
    }
    void unplug() {
        SDL_JoystickClose(m_pad);
        SDL_JoystickDetachVirtual(m_index);
        settle();
    }
    void set(SDL_GameControllerButton button, bool held) {
        SDL_JoystickSetVirtualButton(m_pad, button, held ? 1 : 0);
        settle();
    }
    void tap(SDL_GameControllerButton button) {
        set(button, true);
        set(button, false);
    }
    Buttons lastRecorded() {
        m_app->host().advance(1);
        return m_app->host().session()->recording().inputs.back().input.buttons;
    }

private slots:
    void init() {
        m_app = std::make_unique<test::WindowDriver>();
        settle();
        plugIn();
    }
    void cleanup() {
        unplug();
        m_app.reset();
    }

    void playsEveryGame() {
        for (const GameInfo* game : allGames()) {
            m_app->window.arcade().showGame(*game);
            tap(SDL_CONTROLLER_BUTTON_START);
            QCOMPARE(m_app->scene(), Scene::Play);
            SDL_JoystickSetVirtualAxis(m_pad, SDL_CONTROLLER_AXIS_LEFTX, 30'000);
            SDL_JoystickSetVirtualAxis(m_pad, SDL_CONTROLLER_AXIS_LEFTY, 3'000);
            set(SDL_CONTROLLER_BUTTON_A, true);
            QCOMPARE(lastRecorded(), Right | Fire);
            SDL_JoystickSetVirtualAxis(m_pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
            set(SDL_CONTROLLER_BUTTON_A, false);
            tap(SDL_CONTROLLER_BUTTON_B);
            QCOMPARE(lastRecorded(), Bomb);

            tap(SDL_CONTROLLER_BUTTON_START);
            QVERIFY(m_app->host().isPaused());
            tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
            tap(SDL_CONTROLLER_BUTTON_A);
            QCOMPARE(m_app->scene(), Scene::Title);
        }
    }

    void worksTheMenusAndDialogs() {
        tap(SDL_CONTROLLER_BUTTON_BACK);
        m_app->select("Other games");
        for (const auto button :
             {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_A,
              SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A})
            tap(button);
        QCOMPARE(m_app->window.arcade().game().id, "shoplifter");
        QVERIFY(m_app->answering([&] { m_app->trigger("chooseGame"); },
                                 [&](QDialog&) {
                                     tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
                                     tap(SDL_CONTROLLER_BUTTON_A);
                                 }));
        QCOMPARE(m_app->window.arcade().game().id, "invaders");
    }

    void unpluggingPausesAndPluggingInAgainWorks() {
        tap(SDL_CONTROLLER_BUTTON_A);
        set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
        QCOMPARE(lastRecorded(), Down);
        unplug();
        QVERIFY(m_app->host().isPaused());
        plugIn();
        tap(SDL_CONTROLLER_BUTTON_START);
        QVERIFY(!m_app->host().isPaused());
        QCOMPARE(lastRecorded(), 0);
    }
};

SORTIE_TEST(ControllersTest)
#include "controllers_test.moc"
