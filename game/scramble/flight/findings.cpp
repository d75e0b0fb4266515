#include "game/scramble/flight/findings.h"

#include <algorithm>

namespace sortie::flight {
namespace {

/// The columns in which two courses with the same markers play differently, in order.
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
    for (int number = 1; number <= stageCount; ++number)
        if (one.settings.waves[number - 1] != other.settings.waves[number - 1])
            columns.push_back(after.startOf(number).marker.column);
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
    const bool triesHarder = timeLimit > m_timeLimit || options.effort != m_effort;
    if (m_course) {
        const std::vector<int> changed = changedColumns(*m_course, *course);
        const bool sameGame = options.seed == m_seed && course->rules == m_course->rules &&
                              course->markers == m_course->markers && course->bases == m_course->bases;
        std::erase_if(m_reports, [&](const auto& entry) {
            const StageReport& report = entry.second;
            // One that was merely cut short may do better with the time that the others no longer take.
            const bool worthRetrying = report.verdict == Verdict::Undecided && (triesHarder || report.setbacks.empty());
            return !sameGame || worthRetrying || isAffected(report, course->rules, changed);
        });
        m_editedColumn = changed.empty() ? m_editedColumn : changed.front();
    }
    m_course = std::move(course);
    m_seed = options.seed;
    m_timeLimit = timeLimit;
    m_effort = options.effort;
}

void Findings::keep(const StageReport& report) {
    m_reports[{report.marker, report.finish.has_value()}] = report;
}

const StageReport* Findings::find(const StageReport& asked) const {
    const auto found = m_reports.find({asked.marker, asked.finish.has_value()});
    return found == m_reports.end() ? nullptr : &found->second;
}

} // namespace sortie::flight
