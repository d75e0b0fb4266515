#include "game/scramble/rules/course.h"

namespace sortie::scramble {

Course::Course(std::shared_ptr<const Level> source)
    : level(std::move(source)), rules(rulesOf(*level)), terrain(*level), objectRows(level->columns()), markers(*level) {
    const int rows = std::min(level->rows(), playRows);
    for (int column = 0; column < level->columns(); ++column) {
        const auto glyphs = level->column(column);
        for (int row = 0; row < rows; ++row) {
            if (const Role role = roleOf(glyphs[row]); role == Role::Target || role == Role::Flyer)
                objectRows[column] |= static_cast<std::uint16_t>(1U << row);
            if (glyphs[row] == Glyph::Base)
                bases.push_back({column, row});
        }
    }
    for (const Stage& stage : markers.all())
        if (bases.empty() || stage.marker.column <= bases.back().column)
            stages.push_back(stage);
}

Stage Course::startOf(int marker) const {
    if (const auto cell = markers.marker(marker))
        return {marker, *cell};
    return markers.all().empty() ? Stage{1, {0, 4}} : markers.all().front();
}

std::optional<Stage> Course::stageBefore(int column) const {
    std::optional<Stage> found;
    for (const Stage& stage : stages)
        if (stage.marker.column <= column)
            found = stage;
    return found;
}

} // namespace sortie::scramble
