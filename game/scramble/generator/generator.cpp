#include "game/scramble/generator/generator.h"

#include "game/scramble/generator/course_draft.h"
#include "game/scramble/generator/redraft.h"

#include <stdexcept>

namespace sortie {

std::optional<Level> generateCourse(const CourseRecipe& recipe, const GeneratorHooks& hooks) {
    if (recipe.columns < minGeneratedColumns || recipe.columns > maxColumns)
        throw std::invalid_argument("The length of a generated course is out of range.");
    if (recipe.difficulty < minDifficulty || recipe.difficulty > maxDifficulty)
        throw std::invalid_argument("The difficulty of a generated course is out of range.");

    return generator::redraftUntilClearable(
        [&](const generator::Redrafts& redrafts) { return generator::draftCourse(recipe, redrafts); }, hooks);
}

} // namespace sortie
