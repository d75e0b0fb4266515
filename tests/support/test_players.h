#pragma once

#include "game/core/game.h"
#include "game/core/random.h"

namespace sortie::test {

/// Mashes buttons, and points if the game takes a pointer, also outside the picture.
class RandomPlayer {
public:
    RandomPlayer(const GameInfo& game, std::uint64_t seed) : m_game(&game), m_random(seed) {}

    Input next() {
        for (const ButtonName& each : buttonNames)
            if (m_random.percent(each.button == Fire ? 25 : 6))
                m_buttons ^= each.button;
        Input input{m_buttons};
        if (m_game->usesPointer && m_random.percent(4)) {
            input.pointing = m_random.percent(20) ? Pointing::At : Pointing::By;
            const bool drags = input.pointing == Pointing::By;
            input.pointer.x = m_random.between(-50, drags ? 50 : m_game->width + 50);
            input.pointer.y = m_random.between(-50, drags ? 50 : m_game->height + 50);
        }
        return input;
    }

private:
    const GameInfo* m_game;
    Random m_random;
    Buttons m_buttons = 0;
};

/// Holds the buttons for some ticks and gives every sound that started.
template <typename State>
Sounds hold(State& game, int buttons, int ticks = 1) {
    Sounds sounds = 0;
    for (int tick = 0; tick < ticks; ++tick)
        sounds |= game.step({static_cast<Buttons>(buttons)});
    return sounds;
}

} // namespace sortie::test
