#include "tests/damage/damaged_level.h"

#include "game/core/random.h"
#include "game/scramble/flight/flight_check.h"
#include "game/scramble/generator/generator.h"
#include "game/scramble/rules/course.h"
#include "tests/flown/flown_level.h"

#include <algorithm>

namespace sortie::test {
namespace {

/// Fills the sky and the slopes of a block. Both corners are included.
void pourRock(Level& level, Cell first, Cell last) {
    for (int column = first.column; column <= last.column; ++column)
        for (int row = first.row; row <= last.row; ++row)
            if (const Glyph glyph = level.at({column, row});
                glyph == Glyph::Sky || (roleOf(glyph) == Role::Terrain && solidOf(glyph) != Solid::Full))
                level.set({column, row}, Glyph::Ground);
}

bool isImpossible(const Level& level) {
    return flight::checkLevel(std::make_shared<const Level>(level), {.terrainOnly = true, .threads = 1}).verdict() ==
           flight::Verdict::Impossible;
}

/// Each round does more than the last.
void harm(Level& level, const scramble::Course& sound, Damage damage, int round, Random& random) {
    const Cell base = sound.bases.empty() ? Cell{level.columns() - 1, 0} : sound.bases.back();
    if (damage == Damage::Plugs) {
        for (int plugs = random.between(1, 2); plugs > 0; --plugs) {
            const int column = random.between(8, base.column - 8);
            pourRock(level, {column, 0}, {column + random.between(0, 3), playRows - 1});
        }
    } else if (damage == Damage::BuriedBase) {
        const int depth = round + random.between(1, 3);
        pourRock(level, {base.column - depth, base.row - depth}, {base.column + depth, base.row + depth});
    } else if (damage == Damage::BuriedStart) {
        const Cell marker = sound.stages[random.between(0, static_cast<int>(sound.stages.size()) - 1)].marker;
        const int depth = random.between(0, 2);
        pourRock(level, {marker.column - depth, marker.row - depth},
                 {marker.column + random.between(1, 4), marker.row + depth});
    } else {
        const int columns = std::min(120 + 60 * round, base.column);
        const int first = random.between(0, base.column - columns);
        for (int column = first; column < first + columns; ++column)
            for (int row = 0; row < playRows; ++row)
                if (level.at({column, row}) == Glyph::Tank)
                    level.set({column, row}, Glyph::Sky);
    }
}

} // namespace

Level soundLevel(int columns, bool wide, std::uint32_t seed) {
    Random random(seed);
    if (!wide && seed % 3 == 0)
        return *flownLevel({.columns = columns, .room = random.between(4, 40), .reserve = 600}, seed).setup.level;
    return generateCourse({seed, columns, random.between(minDifficulty, maxDifficulty), wide}).value();
}

Level damaged(const Level& level, Damage damage, std::uint32_t seed) {
    constexpr int rounds = 8;
    const scramble::Course sound(std::make_shared<const Level>(level));
    Random random(seed);
    for (int round = 0; round < rounds; ++round) {
        Level harmed = level;
        harm(harmed, sound, damage, round, random);
        if (isImpossible(harmed))
            return harmed;
    }
    return level;
}

int cellsThatDiffer(const Level& one, const Level& other) {
    int count = 0;
    for (int column = 0; column < one.columns(); ++column)
        for (int row = 0; row < one.rows(); ++row)
            count += int{one.at({column, row}) != other.at({column, row})};
    return count;
}

} // namespace sortie::test
