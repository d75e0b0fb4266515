#include "game/scramble/flight/flight_check.h"

#include "game/scramble/flight/course_ends.h"
#include "game/scramble/flight/proofs.h"
#include "game/scramble/flight/search.h"

#include <future>

namespace sortie::flight {
namespace {

std::vector<int> measureReach(const scramble::Course& course, Cancel cancel) {
    FlightTracer tracer;
    tracer.setCourse(course);
    std::vector<int> reach;
    for (const Stage& start : startsOf(course))
        reach.push_back(tracer.trace(start.marker, neverFalls, cancel).reach(course.terrain.columns()));
    return reach;
}

/// Gives each stage its reach, and its proof if there is one. Tells the share of the stages that are done.
CheckReport examine(const std::shared_ptr<const scramble::Course>& course, const CheckOptions& options,
                    const std::function<void(double)>& tell) {
    auto measuring = std::async(options.threads == 1 ? std::launch::deferred : std::launch::async,
                                [&] { return measureReach(*course, options.cancel); });
    const std::vector<Stage> starts = startsOf(*course);
    Prover prover(course, options.seed, options.cancel);
    CheckReport report;
    for (const Stage& start : starts) {
        tell(static_cast<double>(report.stages.size()) / static_cast<double>(starts.size()));
        StageReport& stage = report.stages.emplace_back(StageReport{start.number, start.marker});
        stage.obstacle = prover.obstacleFrom(start);
        stage.verdict = stage.obstacle ? Verdict::Impossible : Verdict::Undecided;
    }
    const std::vector<int> reach = measuring.get();
    for (std::size_t index = 0; index < reach.size(); ++index)
        report.stages[index].reach = reach[index];
    return report;
}

Phrase describeSetback(Loss loss) {
    switch (loss) {
    case Loss::Terrain:
        return phrase("FlightCheck", "No flight was found in time. The best attempts hit the terrain in column %1.");
    case Loss::Enemy:
        return phrase("FlightCheck",
                      "No flight was found in time. The best attempts hit an enemy or a target in column %1.");
    case Loss::Fuel:
        return phrase("FlightCheck", "No flight was found in time. The best attempts fell without fuel in column %1.");
    case Loss::MissedBase:
        break;
    }
    return phrase("FlightCheck", "No flight was found in time. The best attempts missed the base in column %1.");
}

} // namespace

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
    const auto deadline = std::chrono::steady_clock::now() + options.timeLimit.value_or(defaultTimeLimit(*level));
    const auto course = std::make_shared<const scramble::Course>(std::move(level));
    const auto tell = [&](double share) {
        if (options.progress)
            options.progress(share);
    };
    const double proofShare = options.terrainOnly ? 1.0 : 0.1;

    CheckReport report = examine(course, options, [&](double share) { tell(proofShare * share); });
    if (!options.terrainOnly && !options.cancel.requested()) {
        CheckOptions searchOptions = options;
        searchOptions.progress = [&](double share) { tell(proofShare + (1 - proofShare) * share); };
        searchFlights(*course, report.stages, searchOptions, deadline);
    }
    tell(1);
    return report;
}

Phrase describe(const StageReport& stage) {
    if (stage.obstacle)
        return stage.obstacle->message;
    if (stage.replay)
        return phrase("FlightCheck", "The autopilot flew to the end in %1 s.")
            .arg((stage.replay->result->ticks + ticksPerSecond - 1) / ticksPerSecond);
    if (stage.setbacks.empty() && stage.searchedTo)
        return phrase("FlightCheck", "The time ran out with the autopilot still flying, in column %1.")
            .arg(*stage.searchedTo + 1);
    if (stage.setbacks.empty())
        return phrase("FlightCheck", "Nothing rules out a flight, but none has been flown to the end.");
    return describeSetback(stage.setbacks.front().loss).arg(stage.setbacks.front().place.column + 1);
}

} // namespace sortie::flight
