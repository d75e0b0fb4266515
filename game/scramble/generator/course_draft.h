#pragma once

#include "game/scramble/generator/generator.h"

#include <array>

namespace sortie::generator {

/// How often each stage has been sent back by the flight check, stage 1 first.
using Redrafts = std::array<int, stageCount>;

/// A course that has not been flown yet. A redraft draws that stage anew and leaves the others as they were;
/// every second one also makes it a difficulty easier.
Level draftCourse(const CourseRecipe& recipe, const Redrafts& redrafts = {});

} // namespace sortie::generator
