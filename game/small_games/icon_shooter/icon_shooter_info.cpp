#include "game/small_games/icon_shooter/icon_shooter.h"

namespace sortie::icon_shooter {

static std::vector<SoundEffect> soundEffects() {
    using enum Wave;
    // clang-format off
    return {
        {ShotSound, {{Sine, 0, 55, 0.14, 1900, 2700}}},
        {HitSound, {{Triangle, 0, 50, 0.3, 620, 380}}},
        {KillSound, {{Noise, 0, 110, 0.2, 3200, 900}, {Triangle, 0, 65, 0.35, 784}, {Triangle, 50, 65, 0.35, 1047},
            {Triangle, 100, 160, 0.35, 1568}}},
        {GameOverSound, {{Noise, 0, 300, 0.35, 900, 120}, {Triangle, 80, 1000, 0.45, 880, 110}}},
    };
    // clang-format on
}

const GameInfo& info() {
    static const GameInfo game{
        .id = "icon-shooter",
        .title = phrase("IconShooter", "Icon Shooter"),
        .tagline =
            phrase("IconShooter", "Move the mouse to fly, and hold its button to fire. Last as long as you can."),
        .width = fieldWidth,
        .height = fieldHeight,
        .usesPointer = true,
        .controls = {{Up, phrase("IconShooter", "Fly up")},
                     {Down, phrase("IconShooter", "Fly down")},
                     {Left, phrase("IconShooter", "Fly left")},
                     {Right, phrase("IconShooter", "Fly right")},
                     {Fire, phrase("IconShooter", "Fire")}},
        .sounds = soundEffects(),
        .theme = &theme(),
        .start = GameOf<IconShooter>::start,
        .drawTitle = drawTitle,
        .promptBox = {235, 216, 330, 170},
        .gameOverColour = titleColour,
    };
    return game;
}

} // namespace sortie::icon_shooter
