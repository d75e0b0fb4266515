#pragma once

#include "game/core/game.h"
#include "game/flow/mixer.h"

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
    void setVolume(int percent, int musicPercent = 100);
    /// Opens the device and makes the game's sounds, so that the first one is not late.
    void prepare(const GameInfo& game);
    void play(const GameInfo& game, Sounds sounds, const Pans& pans = {});
    void cue(Cue cue);
    /// Ends the effects that are playing.
    void cut();
    /// Closes the device once the sounds that are playing have ended.
    void finish();
    /// Closes the device at once.
    void stop();

private:
    void post(std::function<void(SoundOutput&)> work);

    Volumes volumes() const { return {m_volume / 100.0, m_musicVolume / 100.0}; }

    int m_volume = 0;
    int m_musicVolume = 0;
    Cue m_cue;
    QThread* m_thread = nullptr;
    SoundOutput* m_output = nullptr;
};

} // namespace sortie
