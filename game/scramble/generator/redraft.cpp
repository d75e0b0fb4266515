#include "game/scramble/generator/redraft.h"

#include <array>
#include <memory>

namespace sortie::generator {
namespace {

constexpr int maxDrafts = 30;
/// A course that takes the autopilot more than this is no course for a person. It is a count of ticks and not a
/// time, so that a slow machine keeps the same drafts as a fast one.
constexpr int checkEffort = 300;
/// Of the progress that is left, what one draft stands for. The first is nearly always kept.
constexpr double draftShare = 0.95;

struct Failure {
    int column = 0;
    bool outOfFuel = false;
};

Failure failureOf(const flight::StageReport& stage) {
    if (stage.obstacle)
        return {stage.obstacle->place.column, stage.obstacle->reason == flight::Reason::Fuel};
    if (stage.setbacks.empty())
        return {stage.start.column, false};
    return {stage.setbacks.front().place.column, stage.setbacks.front().loss == flight::Loss::Fuel};
}

} // namespace

Redrafts redraftsAfter(const flight::CheckReport& report, const Stages& stages, Redrafts redrafts) {
    // A tank runs dry some way after the tanks that were missing: up to 200 columns.
    constexpr int fuelLag = 100;
    std::array<bool, stageCount> blamed{};
    for (const flight::StageReport& stage : report.stages) {
        if (stage.verdict == flight::Verdict::Clearable)
            continue;
        const Failure failure = failureOf(stage);
        blamed[stages.numberAt(failure.column) - 1] = true;
        if (failure.outOfFuel)
            blamed[stages.numberAt(failure.column - fuelLag) - 1] = true;
    }
    for (int index = 0; index < stageCount; ++index)
        redrafts[index] += int{blamed[index]};
    return redrafts;
}

std::optional<Level> redraftUntilClearable(const std::function<Level(const Redrafts&)>& draft,
                                           const GeneratorHooks& hooks) {
    double done = 0;
    const auto tell = [&](double shareOfRest) {
        if (hooks.progress)
            hooks.progress(done + (1 - done) * shareOfRest);
    };
    flight::CheckOptions options;
    options.effort = checkEffort;
    options.cancel = hooks.cancel;
    options.progress = [&](double share) { tell(share * draftShare); };

    Redrafts redrafts{};
    for (int attempt = 0; attempt < maxDrafts; ++attempt) {
        const auto level = std::make_shared<const Level>(draft(redrafts));
        const flight::CheckReport report = flight::checkLevel(level, options);
        if (hooks.cancel.requested())
            return std::nullopt;
        if (report.verdict() == flight::Verdict::Clearable) {
            done = 1;
            tell(0);
            return *level;
        }
        redrafts = redraftsAfter(report, Stages(*level), redrafts);
        done += (1 - done) * draftShare;
    }
    throw NoClearableCourse();
}

} // namespace sortie::generator
