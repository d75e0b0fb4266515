#include "app/cli/command.h"
#include "app/cli/level_output.h"
#include "app/cli/terminal.h"
#include "game/scramble/generator/generator.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>

namespace sortie::cli {
namespace {

class GenerateCommand {
    Q_DECLARE_TR_FUNCTIONS(GenerateCommand)

public:
    static void describe(QCommandLineParser& parser) {
        const CourseRecipe usual;
        parser.setApplicationDescription(tr("Make a new course that is proved clearable."));
        describeOutput(parser);
        parser.addOption({"seed", tr("The same seed gives the same course (default %1).").arg(usual.seed), "N"});
        parser.addOption(
            {"columns",
             tr("The length, from %1 to %2 (default %3).").arg(minGeneratedColumns).arg(maxColumns).arg(usual.columns),
             "N"});
        parser.addOption({"difficulty",
                          tr("From %1, gentle, to %2, for experts (default %3).")
                              .arg(minDifficulty)
                              .arg(maxDifficulty)
                              .arg(usual.difficulty),
                          "N"});
        parser.addOption(
            {"rules", tr("classic, the tutorial’s game (default), or wide, with enemies that fight back."), "NAME"});
    }

    static int run(const QCommandLineParser& parser) {
        const QString out = requireArguments(parser, 1, 1).first();
        // Before the work, which can take a while.
        outputFormat(out);
        const Level level = generate(recipeOf(parser));
        writeOutput(parser, out, level, {}, std::min(largestPictureScale(level), 1.0));
        return 0;
    }

private:
    static CourseRecipe recipeOf(const QCommandLineParser& parser) {
        CourseRecipe recipe;
        recipe.seed = static_cast<std::uint32_t>(
            wholeOption(parser, "seed", 0, std::numeric_limits<std::uint32_t>::max(), recipe.seed));
        recipe.columns =
            static_cast<int>(wholeOption(parser, "columns", minGeneratedColumns, maxColumns, recipe.columns));
        recipe.difficulty =
            static_cast<int>(wholeOption(parser, "difficulty", minDifficulty, maxDifficulty, recipe.difficulty));
        recipe.wide = parser.value("rules") == u"wide";
        if (parser.isSet("rules") && !recipe.wide && parser.value("rules") != u"classic")
            throw UsageError(tr("--rules takes classic or wide."));
        return recipe;
    }

    static Level generate(const CourseRecipe& recipe) {
        ProgressLine progress(tr("Flying the new course"));
        try {
            return generateCourse(recipe, {.progress = [&](double done) { progress.update(done); }}).value();
        } catch (const NoClearableCourse&) {
            throw UsageError(tr("This seed gives no clearable course. Try another."));
        }
    }
};

} // namespace

SORTIE_COMMAND(generate, GenerateCommand::describe, GenerateCommand::run)

} // namespace sortie::cli
