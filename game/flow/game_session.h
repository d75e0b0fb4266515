#pragma once

#include "game/core/replay.h"

#include <memory>
#include <vector>

namespace sortie {

/// One game with its recording. It plays the recording back and can seek in it, until it is taken over:
/// from there it records what it is given. A new game is an empty recording, taken over at once.
class GameSession {
public:
    GameSession(const GameInfo& info, Replay replay);
    GameSession(const GameSession&) = delete;
    GameSession& operator=(const GameSession&) = delete;

    /// The variant for its level.
    const GameInfo& info() const { return m_info; }
    const Game& game() const { return *m_game; }
    const Setup& setup() const { return m_replay.setup; }
    int tick() const { return m_tick; }
    /// With its result, if it was played here.
    Replay recording() const;

    Sounds play(Input input);

    bool isReplaying() const { return m_tape.has_value(); }
    int length() const { return m_length; }
    bool isAtEnd() const { return m_tick == m_length; }
    /// The next recorded tick. There must be one.
    Sounds replayTick();
    /// Moves toward a tick, by at most `maxTicks` steps so that a far seek does not hold up the window.
    void seekToward(int tick, int maxTicks);
    /// At the end of a replay: it came out otherwise than when it was recorded.
    bool resultDiffers() const;
    void takeOver();

private:
    struct Keyframe {
        std::unique_ptr<Game> game;
        InputTape tape;
    };
    static constexpr int keyframeTicks = 60 * ticksPerSecond;

    const GameInfo& m_info;
    Replay m_replay;
    std::unique_ptr<Game> m_game;
    std::optional<InputTape> m_tape;
    std::vector<Keyframe> m_keyframes;
    int m_tick = 0;
    int m_length = 0;
};

} // namespace sortie
