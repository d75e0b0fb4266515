#include "game/scramble/rules/scramble.h"
#include "game/scramble/rules/scramble_screen.h"

namespace sortie::scramble {

static std::vector<SoundEffect> soundEffects() {
    using enum Wave;
    // clang-format off
    return {
        {ShotSound, {{Square, 0, 110, 0.2, 1500, 380}}},
        {BombSound, {{Sine, 0, 420, 0.22, 1700, 600}}},
        {HitSound, {{Noise, 0, 300, 0.45, 4200, 500}, {Triangle, 0, 220, 0.5, 190, 50}}},
        {CrashSound, {{Noise, 0, 1150, 0.65, 2600, 120}, {Saw, 0, 900, 0.35, 240, 30}}},
        {GameOverSound, {{Triangle, 0, 300, 0.5, 440}, {Triangle, 260, 300, 0.5, 392}, {Triangle, 520, 300, 0.5, 349},
            {Triangle, 780, 900, 0.5, 330}, {Triangle, 780, 900, 0.4, 165}}},
        {LowFuelSound, {{Square, 0, 110, 0.17, 740}, {Square, 130, 130, 0.17, 554}}},
        {LaunchSound, {{Noise, 0, 380, 0.16, 900, 5000}, {Saw, 0, 380, 0.12, 110, 420}}},
        {ExtraShipSound, {{Square, 0, 110, 0.2, 880}, {Square, 90, 110, 0.2, 1109}, {Square, 180, 110, 0.2, 1319},
            {Square, 270, 360, 0.2, 1760}}},
        {ClearedSound, {{Square, 200, 170, 0.22, 392}, {Square, 360, 170, 0.22, 587}, {Square, 520, 170, 0.22, 494},
            {Square, 680, 340, 0.22, 784}, {Square, 1000, 170, 0.22, 880}, {Square, 1160, 900, 0.22, 988},
            {Triangle, 1160, 1000, 0.4, 196}}},
        {RefuelSound, {{Sine, 60, 200, 0.3, 520, 1250}}},
    };
    // clang-format on
}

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
        .sounds = soundEffects(),
        .start = GameOf<Scramble>::start,
        .drawTitle = drawTitle,
        .promptBox = {20, 346, 320, 150},
    };
    return game;
}

} // namespace sortie::scramble
