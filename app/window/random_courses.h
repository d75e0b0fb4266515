#pragma once

#include "game/scramble/generator/generator.h"

#include <QList>
#include <QString>

namespace sortie {

/// A random course that was played, and can be made again.
struct PlayedCourse {
    CourseRecipe recipe;
    QString table; ///< The name of its scores, which spares making it just to show them.

    int bestScore() const;
};

/// The last few, newest first.
QList<PlayedCourse> playedCourses();
void rememberCourse(const CourseRecipe& recipe, const Level& level);

} // namespace sortie
