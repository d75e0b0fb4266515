#include "game/small_games/shoplifter/character_screen.h"
#include "game/small_games/shoplifter/shoplifter.h"

namespace sortie::shoplifter {

static std::vector<SoundEffect> soundEffects() {
    using enum Wave;
    // clang-format off
    return {
        {StepSound, {{Square, 0, 18, 0.08, 330}}},
        {TakeSound, {{Square, 0, 58, 0.18, 1319}, {Square, 45, 90, 0.18, 1760}}},
        {GuardStepSound, {{Triangle, 0, 70, 0.4, 120, 70}}},
        {SeenSound, {{Square, 0, 130, 0.22, 2100, 2350}, {Square, 170, 380, 0.22, 2100, 2350}}},
        {ShoutSound, {{Saw, 0, 170, 0.4, 190, 250}, {Saw, 200, 480, 0.45, 280, 150}}},
        {ShutterSound, {{Noise, 300, 200, 0.3, 900, 500}, {Noise, 600, 200, 0.3, 900, 500},
            {Noise, 900, 200, 0.3, 900, 500}, {Noise, 1200, 300, 0.5, 400, 60}}},
        {MarchSound, {{Square, 0, 390, 0.16, 294}, {Square, 300, 390, 0.16, 294}, {Square, 600, 390, 0.16, 262},
            {Square, 900, 390, 0.16, 233}, {Square, 1200, 390, 0.16, 220}, {Square, 1500, 390, 0.16, 196},
            {Square, 1800, 390, 0.16, 220}, {Square, 2100, 390, 0.16, 175}, {Square, 2400, 700, 0.16, 147}}},
        {BonusSound, {{Square, 0, 123, 0.2, 523}, {Square, 95, 123, 0.2, 659}, {Square, 190, 123, 0.2, 784},
            {Square, 285, 123, 0.2, 1047}, {Square, 380, 123, 0.2, 784}, {Square, 475, 123, 0.2, 1047},
            {Square, 570, 420, 0.2, 1319}}},
        {CheerSound, {{Square, 0, 221, 0.17, 784}, {Square, 170, 221, 0.17, 784}, {Square, 340, 221, 0.17, 880},
            {Square, 510, 221, 0.17, 988}, {Square, 680, 221, 0.17, 784}, {Square, 850, 221, 0.17, 988},
            {Square, 1020, 221, 0.17, 1175}, {Square, 1190, 500, 0.17, 1568}, {Noise, 0, 60, 0.15, 4000},
            {Noise, 340, 60, 0.15, 4000}, {Noise, 680, 60, 0.15, 4000}, {Noise, 1020, 60, 0.15, 4000},
            {Noise, 1360, 60, 0.15, 4000}}},
        {RestockSound, {{Triangle, 0, 208, 0.35, 392}, {Triangle, 160, 208, 0.35, 440}, {Triangle, 320, 208, 0.35, 494},
            {Triangle, 480, 208, 0.35, 523}, {Triangle, 640, 208, 0.35, 587}, {Triangle, 800, 208, 0.35, 659},
            {Triangle, 960, 208, 0.35, 740}, {Triangle, 1120, 208, 0.35, 784}}},
    };
    // clang-format on
}

const GameInfo& info() {
    static const GameInfo game{
        .id = "shoplifter",
        .title = phrase("Shoplifter", "Shoplifter"),
        .tagline = phrase("Shoplifter", "Empty the shelves while the guard looks elsewhere."),
        .width = screenColumns * cellSize,
        .height = screenRows * cellSize,
        .startKey = 'S',
        .controls = {{Up, phrase("Shoplifter", "Step up")},
                     {Down, phrase("Shoplifter", "Step down")},
                     {Left, phrase("Shoplifter", "Left, take")},
                     {Right, phrase("Shoplifter", "Right, take")}},
        .sounds = soundEffects(),
        .theme = &theme(),
        .start = GameOf<Shoplifter>::start,
        .drawTitle = drawTitle,
        .promptBox = {150, 238, 340, 142},
    };
    return game;
}

} // namespace sortie::shoplifter
