#pragma once

#include "game/scramble/flight/cancel.h"
#include "game/scramble/level/level.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>

namespace sortie {

inline constexpr int minGeneratedColumns = 100;
inline constexpr int minFlagshipCourseColumns = 600; ///< A shorter wide course ends at a base.
inline constexpr int minDifficulty = 1;
inline constexpr int maxDifficulty = 5;

/// All that decides a generated course: the same recipe gives the same level on every machine.
struct CourseRecipe {
    std::uint32_t seed = 1;
    int columns = 1000; ///< From minGeneratedColumns to maxColumns.
    int difficulty = 3; ///< From minDifficulty to maxDifficulty.
    bool wide = false;  ///< For the wide rules, with all their enemies.
};

struct GeneratorHooks {
    flight::Cancel cancel;
    /// Told the share of the work that is done, 0 to 1 and never less than before, on the calling thread.
    std::function<void(double)> progress;
};

class NoClearableCourse : public std::runtime_error {
public:
    NoClearableCourse() : std::runtime_error("No draft of the course could be cleared.") {}
};

/// A course that the flight check has cleared from every marker, or nothing if it was cancelled. It has seven stages,
/// unless it is wide and too short for them.
/// It takes time in proportion to the length, so a window calls it off the interface thread.
/// Throws std::invalid_argument for a recipe out of range, and NoClearableCourse if no draft is clearable.
std::optional<Level> generateCourse(const CourseRecipe& recipe, const GeneratorHooks& hooks = {});

} // namespace sortie
