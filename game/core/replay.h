#pragma once

#include "game/core/game.h"

#include <optional>
#include <string>
#include <vector>

namespace sortie {

inline constexpr int maxReplayTicks = 24 * 60 * 60 * ticksPerSecond;

/// One input, kept up for some ticks.
struct Hold {
    int ticks = 0;
    Input input;
    bool operator==(const Hold&) const = default;
};

struct Replay {
    std::string game;
    Setup setup;
    std::vector<Hold> inputs;
    std::optional<Outcome> result; ///< What came of it when it was recorded.

    void append(Input input, int ticks = 1);
    /// Drops everything after the first `ticks` ticks, and the result.
    void truncate(int ticks);
    int ticks() const;
};

/// Hands out a replay's inputs a tick at a time. The inputs must outlive it.
class InputTape {
public:
    explicit InputTape(const std::vector<Hold>& inputs) : m_inputs(&inputs) {}
    std::optional<Input> next();

private:
    const std::vector<Hold>* m_inputs;
    std::size_t m_hold = 0;
    int m_used = 0;
};

} // namespace sortie
