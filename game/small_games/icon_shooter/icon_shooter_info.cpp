#include "game/small_games/icon_shooter/icon_shooter.h"

namespace sortie::icon_shooter {

const GameInfo& info() {
    static const GameInfo game{
        .id = "icon-shooter",
        .title = phrase("IconShooter", "Icon Shooter"),
        .tagline = phrase("IconShooter", "The dragon follows your pointer. Last as long as you can."),
        .width = fieldWidth,
        .height = fieldHeight,
        .usesPointer = true,
        .controls = {{Up, phrase("IconShooter", "Fly up")},
                     {Down, phrase("IconShooter", "Fly down")},
                     {Left, phrase("IconShooter", "Fly left")},
                     {Right, phrase("IconShooter", "Fly right")},
                     {Fire, phrase("IconShooter", "Fire")}},
        .sprites = spriteNames(),
        .sounds = {"shot", "hit", "kill", "game-over"},
        .start = GameOf<IconShooter>::start,
        .drawTitle = drawTitle,
        .promptBox = {235, 216, 330, 170},
        .gameOverColour = titleColour,
    };
    return game;
}

} // namespace sortie::icon_shooter
