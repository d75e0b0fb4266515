#include "game/scramble/playtest/stretch.h"

#include "game/core/random.h"
#include "game/scramble/flight/course_ends.h"
#include "game/scramble/playtest/playtest.h"

#include <algorithm>

namespace sortie::playtest {

Stretch::Stretch(const scramble::Course& course, int marker) : start(course.startOf(marker)) {
    if (const auto next = flight::stageAfter(course, start.marker))
        nextColumn = next->marker.column;
    bases = flight::basesFrom(course, start.marker.column);
    bases = {bases.begin(), std::ranges::partition_point(bases, [&](Cell base) { return holds(base.column); })};

    const int edge = std::max(course.terrain.columns() - 1, 0);
    const bool fights = std::ranges::any_of(bases, [&](Cell base) { return flight::isFlagship(course, base); });
    const int end = fights ? edge : nextColumn.value_or(bases.empty() ? edge : bases.back().column);
    // A base is not missed until the camera has passed it, and the ship may be ahead of that.
    lastColumn = std::min(end + (bases.empty() ? 0 : course.rules.maxOffset / cellWidth) + 3, edge);
}

std::vector<int> markersOf(const scramble::Course& course) {
    std::vector<int> markers;
    for (const Stage& start : flight::startsOf(course))
        markers.push_back(start.number);
    return markers;
}

std::uint64_t fingerprintOf(const scramble::Course& course, int marker) {
    const Stretch stretch(course, marker);
    const Level& level = *course.level;
    const Rules& rules = course.rules;
    // A restart at the very end is flown on for a while. Things enter beyond the screen, and feel for rock there.
    constexpr int feelers = 16;
    const int first = std::max(stretch.start.marker.column - rules.behind / cellWidth - 3, 0);
    const int ahead = (restartTicks * scramble::cameraSpeed + rules.range() + rules.entryMargin) / cellWidth + feelers;
    const int last = std::min(stretch.lastColumn + ahead, level.columns() - 1);

    std::uint64_t print = 0;
    const auto add = [&](auto... values) { ((print = scatter(print + 1) ^ static_cast<std::uint64_t>(values)), ...); };
    const auto addStage = [&](const Stage& stage) {
        const Waves waves = level.settings.waves[stage.number - 1];
        add(stage.number, stage.marker.column, stage.marker.row, waves.launch, waves.ufos, waves.fireballs, waves.rate);
    };
    const bool basesBeyond = !course.bases.empty() && course.bases.back().column > last;
    add(rules.edition, last, level.rows(), stretch.nextColumn.value_or(-1), basesBeyond, course.bases.empty());
    addStage(stretch.start);
    for (const Stage& stage : course.markers.all())
        if (stage.marker.column >= stretch.start.marker.column && stage.marker.column <= last)
            addStage(stage);
    for (int column = first; column <= last; ++column)
        for (const Glyph glyph : level.column(column).first(std::min(level.rows(), playRows + 1)))
            add(glyph);
    return print;
}

} // namespace sortie::playtest
