#include "game/scramble/flight/course_ends.h"
#include "game/scramble/repair/cures.h"

namespace sortie::repair {
namespace {

/// With this many after its cell, one pass is long enough for an act of the fight.
constexpr int leastFightColumns = 40;

} // namespace

Cure moveFlagship(const scramble::Course& course) {
    const std::optional<Cell> flagship = flight::finalBase(course);
    const int wanted = course.terrain.columns() - 1 - leastFightColumns;
    if (!flagship || !flight::isFlagship(course, *flagship) || flagship->column <= wanted)
        return {};
    int first = Stages(flight::startsOf(course)).all().back().marker.column + 1;
    if (course.bases.size() > 1)
        first = std::max(first, course.bases[course.bases.size() - 2].column + 1);
    const auto shortfall = [&](int column) { return std::pair(column > wanted, std::abs(column - wanted)); };
    std::optional<int> best;
    for (int column = std::max(first, wanted - leastFightColumns); column < flagship->column; ++column)
        if (course.level->at({column, flagship->row}) == Glyph::Sky && (!best || shortfall(column) < shortfall(*best)))
            best = column;
    if (!best)
        return {};
    return {{{*flagship, Glyph::Sky}, {{*best, flagship->row}, Glyph::Flagship}},
            phrase("Repair", "Moves the flagship to column %1, to leave room for the fight.").arg(*best + 1)};
}

} // namespace sortie::repair
