#pragma once

#include "game/scramble/playtest/playtest.h"
#include "game/scramble/rules/scramble.h"
#include "tests/game/scramble/flight/test_levels.h"
#include "tests/support/test_support.h"

namespace sortie::test {

using playtest::Loss;
using playtest::Skill;

/// Calm air over ground from row 13 down, with marker 1 in row 6.
inline Level field(int columns, bool wide = false, std::initializer_list<std::pair<Cell, Glyph>> things = {}) {
    Level level(columns);
    level.settings.wide = wide;
    level.settings.waves.fill({});
    paint(level, {0, 13}, {columns - 1, 15});
    level.set({0, 6}, markerGlyph(1));
    for (const auto& [cell, glyph] : things)
        level.set(cell, glyph);
    return level;
}

/// From column 20, a tunnel that moves up or down a row every `run` columns.
inline Level tunnel(int rows, int run = 7, bool wide = false) {
    Level level = field(90, wide);
    paint(level, {20, 0}, {89, 12});
    for (int bend = 0; 20 + bend * run < 90; ++bend) {
        const int top = 4 + std::abs(bend % 6 - 3);
        paint(level, {18 + bend * run, top}, {20 + (bend + 1) * run, top + rows - 1}, Glyph::Sky);
    }
    return level;
}

/// A low passage, and from column 30 a shaft up to a high one.
inline Level shaft(int columns, bool wide = false) {
    Level level = field(60, wide);
    paint(level, {20, 0}, {29, 8});
    paint(level, {30 + columns, 4}, {59, 12});
    return level;
}

inline playtest::SharedCourse courseOf(const Level& level) {
    return std::make_shared<const scramble::Course>(shared(level));
}

inline playtest::StageResult trial(const Level& level, int flights = 40) {
    return playtest::playtestStage(courseOf(level), 1, {.flights = flights});
}

inline int percentPassed(const Level& level, Skill skill, int flights = 40) {
    return playtest::playtestStage(courseOf(level), 1, {{skill}, flights}).skills[0].passed * 100 / flights;
}

/// Plays a replay in a fresh game, and shows it after each tick.
inline scramble::Scramble play(const Replay& replay, const std::function<void(const scramble::Scramble&)>& watch = {}) {
    scramble::Scramble game(replay.setup);
    for (InputTape tape(replay.inputs); const auto input = tape.next();) {
        game.step(*input);
        if (watch)
            watch(game);
    }
    return game;
}

} // namespace sortie::test
