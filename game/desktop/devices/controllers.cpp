#include "game/desktop/devices/controllers.h"

#include "game/desktop/sdl/sdl_library.h"
#include "game/flow/default_controls.h"

#include <QGuiApplication>

#include <algorithm>
#include <utility>

namespace sortie {

Controllers::Controllers(QObject* parent) : QObject(parent) {
    connect(&m_timer, &QTimer::timeout, this, &Controllers::poll);
}

void Controllers::setAttention(Attention attention) {
    m_attention = attention;
    scheduleReading();
}

void Controllers::poll() {
    const std::size_t connectedBefore = m_opened.size();
    const Held before = std::exchange(m_held, read());
    if (m_opened.size() != connectedBefore) {
        scheduleReading();
        emit connectionChanged(m_opened.size() > connectedBefore);
    }
    const Held now = m_held;
    if (now.any() && QGuiApplication::applicationState() == Qt::ApplicationActive)
        m_screen.poke();
    for (std::size_t index = 0; index < allCommands.size(); ++index)
        if (now[index] != before[index])
            emit changed(allCommands[index], now[index]);
}

Controllers::~Controllers() {
    if (m_started)
        sdl().QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Controllers::scheduleReading() {
    if (m_attention == Attention::None)
        m_timer.stop();
    else
        m_timer.start(!anyConnected() ? 500 : m_attention == Attention::Play ? 8 : 30);
}

Controllers::Held Controllers::read() {
    if (!sdl().isWhole())
        return {};
    if (!m_started) {
        sdl().SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // The window is Qt's, so to SDL the program is always in the background.
        sdl().SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        m_started = sdl().InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        if (!m_started)
            return {};
    }
    sdl().GameControllerUpdate();
    sdl().FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);

    std::erase_if(m_opened, [](int id) {
        SDL_GameController* pad = sdl().GameControllerFromInstanceID(id);
        const bool gone = sdl().GameControllerGetAttached(pad) == SDL_FALSE;
        if (gone)
            sdl().GameControllerClose(pad);
        return gone;
    });
    for (int index = 0; index < sdl().NumJoysticks(); ++index) {
        const int id = sdl().JoystickGetDeviceInstanceID(index);
        if (std::ranges::count(m_opened, id) == 0 && sdl().IsGameController(index) == SDL_TRUE &&
            sdl().GameControllerOpen(index) != nullptr)
            m_opened.push_back(id);
    }

    Held held;
    for (const int id : m_opened) {
        SDL_GameController* pad = sdl().GameControllerFromInstanceID(id);
        const auto button = [&](Command command, SDL_GameControllerButton which) {
            if (sdl().GameControllerGetButton(pad, which) != 0)
                held.set(static_cast<int>(command));
        };
        const auto axis = [&](Command command, SDL_GameControllerAxis which, int sign) {
            if (stickHolds(sign * sdl().GameControllerGetAxis(pad, which) / 32768.0, m_held[static_cast<int>(command)]))
                held.set(static_cast<int>(command));
        };
        button(Command::Up, SDL_CONTROLLER_BUTTON_DPAD_UP);
        button(Command::Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        button(Command::Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        button(Command::Right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        button(Command::Fire, SDL_CONTROLLER_BUTTON_A);
        button(Command::Bomb, SDL_CONTROLLER_BUTTON_B);
        button(Command::Bomb, SDL_CONTROLLER_BUTTON_X);
        button(Command::Start, SDL_CONTROLLER_BUTTON_START);
        button(Command::Back, SDL_CONTROLLER_BUTTON_BACK);
        axis(Command::Up, SDL_CONTROLLER_AXIS_LEFTY, -1);
        axis(Command::Down, SDL_CONTROLLER_AXIS_LEFTY, 1);
        axis(Command::Left, SDL_CONTROLLER_AXIS_LEFTX, -1);
        axis(Command::Right, SDL_CONTROLLER_AXIS_LEFTX, 1);
    }
    return held;
}

} // namespace sortie
