#include "generator.h"

#include "course_draft.h"
#include "flight_check.h"
#include "repair.h"

#include <memory>
#include <stdexcept>

namespace sortie {
namespace {

constexpr int maxDrafts = 30;
/// A course that takes the autopilot more than this is no course for a person. It is a count of ticks and not a
/// time, so that a slow machine keeps the same drafts as a fast one.
constexpr int checkEffort = 300;
/// Of the progress that is left, what one draft stands for. The first is nearly always kept.
constexpr double draftShare = 0.95;

} // namespace

std::optional<Level> generateCourse(const CourseRecipe& recipe, const GeneratorHooks& hooks) {
    if (recipe.columns < minGeneratedColumns || recipe.columns > maxColumns)
        throw std::invalid_argument("The length of a generated course is out of range.");
    if (recipe.difficulty < minDifficulty || recipe.difficulty > maxDifficulty)
        throw std::invalid_argument("The difficulty of a generated course is out of range.");

    double done = 0;
    const auto tell = [&](double shareOfRest) {
        if (hooks.progress)
            hooks.progress(done + (1 - done) * shareOfRest);
    };
    flight::CheckOptions options;
    options.effort = checkEffort;
    options.cancel = hooks.cancel;
    options.progress = [&](double share) { tell(share * draftShare); };

    generator::Repairs repairs{};
    for (int draft = 0; draft < maxDrafts; ++draft) {
        const auto level = std::make_shared<const Level>(generator::draftCourse(recipe, repairs));
        const flight::CheckReport report = flight::checkLevel(level, options);
        if (hooks.cancel.requested())
            return std::nullopt;
        if (report.verdict() == flight::Verdict::Clearable) {
            done = 1;
            tell(0);
            return *level;
        }
        repairs = generator::repairsAfter(report, Stages(*level), repairs);
        done += (1 - done) * draftShare;
    }
    throw NoClearableCourse();
}

} // namespace sortie
