#include "game/small_games/invaders/invaders.h"

namespace sortie::invaders {

const GameInfo& info() {
    static const GameInfo game{
        .id = "invaders",
        .title = phrase("Invaders", "Invaders"),
        .tagline = phrase("Invaders", "Shoot the formations before they land."),
        .width = fieldWidth,
        .height = fieldHeight,
        .controls = {{Left, phrase("Invaders", "Move left")},
                     {Right, phrase("Invaders", "Move right")},
                     {Fire, phrase("Invaders", "Fire")}},
        .sprites = spriteNames(),
        .sounds = {"shot", "enemy-shot", "kill", "blast", "power-up", "formation", "game-over"},
        .start = GameOf<Invaders>::start,
        .drawTitle = drawTitle,
        .promptBox = {540, 292, 420, 190},
    };
    return game;
}

} // namespace sortie::invaders
