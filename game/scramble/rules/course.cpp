#include "game/scramble/rules/course.h"

#include "game/scramble/rules/kinds.h"

#include <algorithm>

namespace sortie::scramble {

Course::Course(std::shared_ptr<const Level> source)
    : level(std::move(source)), rules(rulesOf(*level)), terrain(*level), objectRows(level->columns()), markers(*level) {
    const int rows = std::min(level->rows(), playRows);
    for (int column = 0; column < level->columns(); ++column) {
        const auto glyphs = level->column(column);
        for (int row = 0; row < rows; ++row) {
            const Role role = roleOf(glyphs[row]);
            if ((role != Role::Target && role != Role::Flyer && role != Role::Pickup) || !rules.plays(glyphs[row]))
                continue;
            const Cell cell{column, row};
            const bool checkpoint = glyphs[row] == Glyph::Checkpoint;
            // It would cost the player every ship.
            if (checkpoint && startsInRock(*level, cell))
                continue;
            objectRows[column] |= static_cast<std::uint16_t>(1U << row);
            if (checkpoint)
                restarts.push_back({markers.numberAt(column), cell});
            if (kindOf(glyphs[row]).prize == Prize::Base)
                bases.push_back(cell);
        }
    }
    const auto pastTheEnd = [this](const Stage& start) {
        return !bases.empty() && start.marker.column > bases.back().column;
    };
    stages = markers.all();
    std::erase_if(stages, pastTheEnd);
    std::erase_if(restarts, pastTheEnd);
    for (const Stage& stage : stages)
        restarts.insert(restarts.begin() + restartsUpTo(stage.marker.column), stage);
}

int Course::restartsUpTo(int column) const {
    const auto after =
        std::ranges::partition_point(restarts, [&](const Stage& start) { return start.marker.column <= column; });
    return static_cast<int>(after - restarts.begin());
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
