#pragma once

#include "game/scramble/rules/course.h"

#include <memory>

namespace sortie::flight {

/// The course of a level, on any thread. All the work on one snapshot gets the same one, for as long as any holds it.
std::shared_ptr<const scramble::Course> sharedCourseOf(std::shared_ptr<const Level> level);

} // namespace sortie::flight
