#pragma once

#include "game/core/game.h"

#include <functional>

class QThread;

namespace sortie {

class SoundOutput;

/// Plays the games' sounds. The device lives on a thread of its own, because a sound server that hangs
/// blocks whoever calls it. With no device there is silence, until there is one.
class SoundPlayer {
public:
    SoundPlayer() = default;
    SoundPlayer(const SoundPlayer&) = delete;
    SoundPlayer& operator=(const SoundPlayer&) = delete;
    ~SoundPlayer();

    /// 0 to 100. At 0 the device is left closed.
    void setVolume(int percent);
    /// Opens the device and makes the game's sounds, so that the first one is not late.
    void prepare(const GameInfo& game);
    void play(const GameInfo& game, Sounds sounds);
    /// Closes the device once the sounds that are playing have ended.
    void finish();
    /// Cuts every sound and closes the device.
    void stop();

private:
    void post(std::function<void(SoundOutput&)> work);

    int m_volume = 0;
    QThread* m_thread = nullptr;
    SoundOutput* m_output = nullptr;
};

} // namespace sortie
