#pragma once

#include "game/core/random.h"
#include "game/scramble/generator/generator.h"

#include <QString>

#include <algorithm>
#include <vector>

namespace sortie::test {

inline int countGlyph(const Level& level, Glyph wanted) {
    int count = 0;
    for (int column = 0; column < level.columns(); ++column)
        count += static_cast<int>(std::ranges::count(level.column(column), wanted));
    return count;
}

inline std::vector<CourseRecipe> assortedRecipes(bool wide = false) {
    std::vector<CourseRecipe> recipes;
    Random random(5);
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const int columns = minGeneratedColumns + random.between(0, seed % 2 == 0 ? 60 : 1200);
        recipes.push_back({seed, columns, random.between(minDifficulty, maxDifficulty), wide});
    }
    return recipes;
}

inline QByteArray nameOf(const CourseRecipe& recipe) {
    return QString("seed %1, %2 columns, difficulty %3")
        .arg(recipe.seed)
        .arg(recipe.columns)
        .arg(recipe.difficulty)
        .toUtf8();
}

} // namespace sortie::test
