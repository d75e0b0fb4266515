#pragma once

#include "game/scramble/rules/scramble.h"
#include "tests/support/test_support.h"

namespace sortie::test {

struct Placed {
    Cell cell;
    Glyph glyph;
};

/// Empty sky with marker 1 at column 0, row 4, and the same waves in every stage.
inline Level skyWith(std::initializer_list<Placed> things, Waves waves = {}, int columns = 2000) {
    Level level(columns);
    level.settings.waves.fill(waves);
    level.set({0, 4}, Glyph::Marker1);
    for (const Placed& thing : things)
        level.set(thing.cell, thing.glyph);
    return level;
}

/// The same under the wide rules, with ground in row 15.
inline Level wideWith(std::initializer_list<Placed> things, Waves waves = {}, int columns = 400) {
    Level level = skyWith(things, waves, columns);
    level.settings.wide = true;
    for (int column = 0; column < columns; ++column)
        level.set({column, 15}, Glyph::Ground);
    return level;
}

inline scramble::Scramble gameOn(const Level& level, std::uint32_t seed = 1, int marker = 1) {
    return scramble::Scramble({.seed = seed, .level = std::make_shared<const Level>(level), .marker = marker});
}

/// Returns every sound that started.
inline Sounds fly(scramble::Scramble& game, int ticks, int buttons = 0) {
    Sounds sounds = 0;
    for (; ticks > 0; --ticks)
        sounds |= game.step({static_cast<Buttons>(buttons)});
    return sounds;
}

template <typename Condition>
bool flyUntil(scramble::Scramble& game, Condition done, int buttons = 0) {
    for (int tick = 0; tick < 20'000 && !done(); ++tick)
        fly(game, 1, buttons);
    return done();
}

/// `kind` is a Glyph or an Offspring.
int countOf(const scramble::Scramble& game, auto kind) {
    return static_cast<int>(std::ranges::count(game.actors(), &scramble::kindOf(kind), &scramble::Actor::kind));
}

} // namespace sortie::test
