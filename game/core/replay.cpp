#include "game/core/replay.h"

#include <algorithm>

namespace sortie {

void Replay::append(Input input, int ticks) {
    if (!inputs.empty() && inputs.back().input == input)
        inputs.back().ticks += ticks;
    else
        inputs.push_back({ticks, input});
}

void Replay::truncate(int ticks) {
    std::size_t kept = 0;
    for (; kept < inputs.size() && ticks > 0; ++kept) {
        inputs[kept].ticks = std::min(inputs[kept].ticks, ticks);
        ticks -= inputs[kept].ticks;
    }
    inputs.resize(kept);
    result.reset();
}

int Replay::ticks() const {
    int total = 0;
    for (const Hold& hold : inputs)
        total += hold.ticks;
    return total;
}

std::optional<Input> InputTape::next() {
    for (; m_hold < m_inputs->size(); ++m_hold, m_used = 0) {
        if (m_used < (*m_inputs)[m_hold].ticks) {
            ++m_used;
            return (*m_inputs)[m_hold].input;
        }
    }
    return std::nullopt;
}

} // namespace sortie
