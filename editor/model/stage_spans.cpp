#include "editor/model/stage_spans.h"

#include "game/scramble/rules/flagship.h"

#include <optional>

namespace sortie {
namespace {

/// Room to see a base and aim at it.
constexpr int approachColumns = 12;
constexpr int shortestStage = 12;

bool columnHolds(const Level& level, int column, Glyph glyph) {
    const auto glyphs = level.column(column);
    return std::ranges::find(glyphs, glyph) != glyphs.end();
}

/// Where the ending begins, if the course ends at or after the column `from`.
std::optional<int> endingAfter(const Level& level, int from) {
    int goal = level.columns() - 1;
    while (goal >= from && !columnHolds(level, goal, Glyph::Base) && !columnHolds(level, goal, Glyph::Flagship))
        --goal;
    if (goal < from)
        return std::nullopt;
    // A base is not parted from a flagship that is fought over it.
    for (int column = goal, farthest = std::max(goal - scramble::flagshipColumns, from); column >= farthest; --column)
        if (columnHolds(level, column, Glyph::Flagship))
            goal = column;
    int start = goal - approachColumns;
    // Nor is the building that it stands in cut in two.
    while (start > from && columnHolds(level, start, Glyph::Wall) && goal - start < 3 * approachColumns)
        --start;
    return start;
}

} // namespace

std::vector<StageSpan> stageSpans(const Level& level, const Stages& stages) {
    std::vector<StageSpan> spans;
    for (const Stage& stage : stages.all()) {
        if (!spans.empty() && spans.back().area.left == stage.marker.column)
            spans.pop_back();
        if (!spans.empty())
            spans.back().area.right = stage.marker.column - 1;
        spans.push_back({stage.number, {stage.marker.column, 0, level.columns() - 1, level.rows() - 1}});
    }
    if (const auto ending = spans.empty() ? std::nullopt : endingAfter(level, spans.back().area.left)) {
        StageSpan& last = spans.back();
        last.isEnding = *ending < last.area.left + shortestStage;
        if (!last.isEnding)
            last.area.right = *ending - 1;
    }
    return spans;
}

int spanIndexAt(const std::vector<StageSpan>& spans, int column) {
    const auto begun = std::ranges::count_if(spans, [&](const StageSpan& span) { return span.area.left <= column; });
    return std::max(static_cast<int>(begun) - 1, 0);
}

} // namespace sortie
