#include "game/scramble/flight/findings.h"

#include "game/scramble/flight/course_ends.h"

#include <algorithm>

namespace sortie::flight {
namespace {

/// The columns in which two courses play differently, in order.
std::vector<int> changedColumns(const scramble::Course& before, const scramble::Course& after) {
    const Level& one = *before.level;
    const Level& other = *after.level;
    std::vector<int> columns;
    const int shared = std::min(one.columns(), other.columns());
    for (int column = 0; column < shared; ++column)
        if (!std::ranges::equal(one.column(column), other.column(column)))
            columns.push_back(column);
    if (one.columns() != other.columns())
        columns.push_back(shared);
    // A marker can come or go through an edit elsewhere: of its double, or of the last base.
    const auto addMoved = [&](const std::vector<Stage>& these, const std::vector<Stage>& those) {
        for (const Stage& stage : these)
            if (std::ranges::find(those, stage) == those.end())
                columns.push_back(stage.marker.column);
    };
    addMoved(startsOf(before), startsOf(after));
    addMoved(startsOf(after), startsOf(before));
    for (const Stage& start : startsOf(after))
        if (one.settings.waves[start.number - 1] != other.settings.waves[start.number - 1])
            columns.push_back(start.marker.column);
    std::ranges::sort(columns);
    return columns;
}

bool isAffected(const StageReport& report, const Rules& rules, const std::vector<int>& changed) {
    // A flagship, which is the largest thing and looks ahead for its lane, is within this of where it enters.
    constexpr int lookAhead = 20;
    const int first = report.start.column - rules.behind / cellWidth - 2;
    const int last = report.finish
                         ? report.finish->marker.column + (rules.range() + rules.entryMargin) / cellWidth + lookAhead
                         : maxColumns;
    const auto next = std::ranges::lower_bound(changed, first);
    return next != changed.end() && *next <= last;
}

} // namespace

void Findings::setCourse(std::shared_ptr<const scramble::Course> course, const CheckOptions& options) {
    const auto timeLimit = options.timeLimit.value_or(defaultTimeLimit(*course->level));
    const bool triesHarder = timeLimit > m_timeLimit || options.effort != m_effort || options.patience != m_patience;
    if (m_course) {
        const std::vector<int> changed = changedColumns(*m_course, *course);
        const bool sameGame = options.seed == m_seed && course->rules == m_course->rules;
        const bool sameBases = course->bases == m_course->bases;
        std::erase_if(m_reports, [&](const auto& entry) {
            const StageReport& report = entry.second;
            // One that was merely cut short may do better with the time that the others no longer take.
            const bool worthRetrying = report.verdict == Verdict::Undecided && (triesHarder || report.setbacks.empty());
            // With a far base gone, a shot at a near one may end the course.
            const bool proofIsStale = report.verdict == Verdict::Impossible && !sameBases;
            return !sameGame || worthRetrying || proofIsStale || isAffected(report, course->rules, changed);
        });
        m_editedColumn = changed.empty() ? m_editedColumn : changed.front();
    }
    m_course = std::move(course);
    m_seed = options.seed;
    m_timeLimit = timeLimit;
    m_effort = options.effort;
    m_patience = options.patience;
}

void Findings::keep(const StageReport& report) {
    m_reports[{report.marker, report.finish.has_value()}] = report;
}

const StageReport* Findings::find(const StageReport& asked) const {
    const auto found = m_reports.find({asked.marker, asked.finish.has_value()});
    return found == m_reports.end() ? nullptr : &found->second;
}

} // namespace sortie::flight
