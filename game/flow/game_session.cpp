#include "game/flow/game_session.h"

#include <algorithm>

namespace sortie {

GameSession::GameSession(const GameInfo& info, Replay replay)
    : m_info(info.forSetup(replay.setup)), m_replay(std::move(replay)), m_game(info.start(m_replay.setup)),
      m_tape(m_replay.inputs), m_length(m_replay.ticks()) {
    m_keyframes.push_back({m_game->clone(), *m_tape});
}

Replay GameSession::recording() const {
    Replay replay = m_replay;
    if (!isReplaying() && m_tick <= maxReplayTicks)
        replay.result = m_game->status().outcome;
    return replay;
}

Sounds GameSession::play(Input input) {
    if (++m_tick <= maxReplayTicks)
        m_replay.append(input);
    return m_game->step(input);
}

Sounds GameSession::replayTick() {
    const Sounds sounds = m_game->step(*m_tape->next());
    if (++m_tick == std::ssize(m_keyframes) * keyframeTicks)
        m_keyframes.push_back({m_game->clone(), *m_tape});
    return sounds;
}

void GameSession::seekToward(int tick, int maxTicks) {
    tick = std::clamp(tick, 0, m_length);
    const int nearest = std::min(tick / keyframeTicks, static_cast<int>(m_keyframes.size()) - 1);
    if (tick < m_tick || nearest * keyframeTicks > m_tick) {
        m_game = m_keyframes[nearest].game->clone();
        m_tape = m_keyframes[nearest].tape;
        m_tick = nearest * keyframeTicks;
    }
    for (; m_tick < tick && maxTicks > 0; --maxTicks)
        replayTick();
}

bool GameSession::resultDiffers() const {
    return isReplaying() && isAtEnd() && m_replay.result && *m_replay.result != m_game->status().outcome;
}

void GameSession::takeOver() {
    m_tape.reset();
    m_keyframes.clear();
    m_replay.truncate(m_tick);
}

} // namespace sortie
