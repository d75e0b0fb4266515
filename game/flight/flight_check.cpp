#include "flight_check.h"

#include "course_ends.h"
#include "proofs.h"
#include "search.h"

namespace sortie::flight {
namespace {

std::vector<StageReport> measureReach(const scramble::Course& course, Cancel cancel) {
    FlightTracer tracer;
    tracer.setTerrain(course.terrain);
    std::vector<StageReport> stages;
    for (const Stage& start : startsOf(course))
        stages.push_back({.marker = start.number,
                          .start = start.marker,
                          .reach = tracer.trace(start.marker, neverFalls, cancel).reach(course.terrain.columns())});
    return stages;
}

void prove(Prover prover, std::span<StageReport> stages) {
    for (StageReport& stage : stages) {
        stage.obstacle = prover.obstacleFrom({stage.marker, stage.start});
        if (stage.obstacle)
            stage.verdict = Verdict::Impossible;
    }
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

    tell(0);
    CheckReport report{measureReach(*course, options.cancel)};
    tell(proofShare / 2);
    prove(Prover(course, options.seed, options.cancel), report.stages);
    tell(proofShare);
    if (options.terrainOnly || options.cancel.requested())
        return report;

    CheckOptions searchOptions = options;
    searchOptions.progress = [&](double share) { tell(proofShare + (1 - proofShare) * share); };
    searchFlights(*course, report.stages, searchOptions, deadline);
    tell(1);
    return report;
}

Phrase describe(const StageReport& stage) {
    if (stage.obstacle)
        return stage.obstacle->message;
    if (stage.replay)
        return phrase("FlightCheck", "The autopilot flew to the end in %1 s.")
            .arg((stage.replay->result->ticks + ticksPerSecond - 1) / ticksPerSecond);
    if (stage.setbacks.empty())
        return phrase("FlightCheck", "Nothing rules out a flight, but none has been flown to the end.");
    return describeSetback(stage.setbacks.front().loss).arg(stage.setbacks.front().place.column + 1);
}

} // namespace sortie::flight
