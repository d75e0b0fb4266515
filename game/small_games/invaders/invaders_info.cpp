#include "game/small_games/invaders/invaders.h"

namespace sortie::invaders {

static std::vector<SoundEffect> soundEffects() {
    using enum Wave;
    // clang-format off
    return {
        {ShotSound, {{Square, 0, 70, 0.14, 1400, 420}}},
        {EnemyShotSound, {{Saw, 0, 200, 0.18, 420, 130}}},
        {KillSound, {{Noise, 0, 130, 0.25, 2600, 500}, {Square, 0, 130, 0.16, 520, 110}}},
        {BlastSound, {{Noise, 0, 600, 0.55, 1100, 70}, {Sine, 0, 520, 0.5, 130, 36}}},
        {PowerUpSound, {{Square, 0, 71, 0.2, 587}, {Square, 55, 71, 0.2, 740}, {Square, 110, 71, 0.2, 880},
            {Square, 165, 71, 0.2, 1175}, {Square, 220, 200, 0.2, 1480}}},
        {FormationSound, {{Triangle, 0, 169, 0.45, 165}, {Triangle, 130, 169, 0.45, 147},
            {Triangle, 260, 169, 0.45, 131}, {Triangle, 390, 169, 0.45, 123}}},
        {GameOverSound, {{Noise, 0, 1100, 0.55, 1500, 60}, {Saw, 400, 380, 0.22, 330, 247},
            {Saw, 700, 380, 0.22, 262, 196}, {Saw, 1000, 380, 0.22, 196, 147}, {Saw, 1300, 380, 0.22, 131, 98}}},
    };
    // clang-format on
}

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
        .sounds = soundEffects(),
        .theme = &theme(),
        .start = GameOf<Invaders>::start,
        .drawTitle = drawTitle,
        .promptBox = {540, 292, 420, 190},
    };
    return game;
}

} // namespace sortie::invaders
