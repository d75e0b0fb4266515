#include "game/scramble/flight/flight_check.h"

#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/search.h"
#include "game/scramble/flight/shared_course.h"

#include <future>

namespace sortie::flight {
namespace {

CheckReport blankReport(const scramble::Course& course, std::optional<int> marker) {
    CheckReport report;
    for (const Stage& start : startsOf(course)) {
        if (start.number != marker.value_or(start.number))
            continue;
        report.stages.push_back({start.number, start.marker});
        report.stretches.push_back(
            {.marker = start.number, .start = start.marker, .finish = stageAfter(course, start.marker)});
    }
    return report;
}

/// Gives each stage its reach, and its proof if there is one.
CheckReport withProofs(const Expedition& expedition, CheckReport report) {
    const CheckOptions& options = expedition.options;
    auto measuring = std::async(options.threads == 1 ? std::launch::deferred : std::launch::async, [&] {
        for (StageReport& stage : report.stages)
            stage.reach = expedition.survey.flightsFrom(stage.start).reach(expedition.course->terrain.columns());
    });
    const auto prove = [&](StageReport& each) {
        each.obstacle = expedition.survey.obstacleFrom({each.marker, each.start}, finishLineOf(each.finish));
        each.verdict = each.obstacle ? Verdict::Impossible : Verdict::Undecided;
    };
    for (std::size_t index = 0; index < report.stages.size(); ++index) {
        if (options.progress)
            options.progress(static_cast<double>(index) / static_cast<double>(report.stages.size()));
        prove(report.stages[index]);
        if (report.stages[index].obstacle)
            prove(report.stretches[index]);
    }
    measuring.get();
    return report;
}

} // namespace

const StageReport* CheckReport::stretch(int marker) const {
    const auto found = std::ranges::find(stretches, marker, &StageReport::marker);
    return found == stretches.end() ? nullptr : &*found;
}

Verdict CheckReport::verdict() const {
    for (const Verdict worst : {Verdict::Impossible, Verdict::Undecided})
        if (std::any_of(stages.begin(), stages.end(), [&](const StageReport& stage) { return stage.verdict == worst; }))
            return worst;
    return Verdict::Clearable;
}

std::chrono::milliseconds defaultTimeLimit(const Level& level) {
    return std::chrono::milliseconds(10'000 + level.columns());
}

CheckReport checkLevel(std::shared_ptr<const Level> level, const CheckOptions& options) {
    return Checker().check(std::move(level), options);
}

struct Checker::Memory {
    Survey survey;
    Findings findings;
};

Checker::Checker() : m_memory(std::make_unique<Memory>()) {}
Checker::~Checker() = default;

CheckReport Checker::check(std::shared_ptr<const Level> level, const CheckOptions& options) {
    const auto deadline = std::chrono::steady_clock::now() + options.timeLimit.value_or(defaultTimeLimit(*level));
    const auto course = sharedCourseOf(std::move(level));
    m_memory->survey.setCourse(course, options.seed, options.cancel);
    const Expedition expedition{course, m_memory->survey, options, deadline};
    CheckReport report = blankReport(*course, options.marker);
    if (options.terrainOnly) {
        report = withProofs(expedition, std::move(report));
    } else if (!report.stages.empty()) {
        m_memory->findings.setCourse(course, options);
        const CheckReport searched = searchFlights(expedition, report, m_memory->findings);
        if (!options.cancel.requested())
            report = searched;
    }
    if (options.progress)
        options.progress(1);
    return report;
}

} // namespace sortie::flight
