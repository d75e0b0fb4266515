#include "repair.h"

#include <array>

namespace sortie::generator {
namespace {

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

Repairs repairsAfter(const flight::CheckReport& report, const Stages& stages, Repairs repairs) {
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
        repairs[index] += int{blamed[index]};
    return repairs;
}

} // namespace sortie::generator
