#include "game/scramble/rules/scramble.h"
#include "game/scramble/rules/scramble_screen.h"

namespace sortie::scramble {

const GameInfo& info() {
    static const GameInfo game{
        .id = "scramble",
        .title = phrase("Scramble", "Scramble"),
        .tagline = phrase("Scramble", "Fly through caves and cities to the enemy base."),
        .width = fieldWidth,
        .height = screenHeight,
        .usesLevel = true,
        .controls = {{Up, phrase("Scramble", "Climb")},
                     {Down, phrase("Scramble", "Dive")},
                     {Right, phrase("Scramble", "Accelerate")},
                     {Fire, phrase("Scramble", "Shoot")},
                     {Bomb, phrase("Scramble", "Bomb")}},
        .sprites = {"scramble/ship", "scramble/flame", "scramble/exhaust", "scramble/shot", "scramble/bomb",
                    "scramble/missile", "scramble/tank", "scramble/mystery", "scramble/base", "scramble/ufo",
                    "scramble/fireball", "scramble/explosion-0", "scramble/explosion-1", "scramble/pigeon",
                    "scramble/planet", "scramble/far-range", "scramble/near-range", "scramble/logo"},
        .sounds = {"shot", "bomb", "hit", "crash", "game-over", "low-fuel", "launch", "extra-ship", "cleared",
                   "refuel"},
        .start = GameOf<Scramble>::start,
        .drawTitle = drawTitle,
        .promptBox = {20, 346, 320, 150},
    };
    return game;
}

} // namespace sortie::scramble
