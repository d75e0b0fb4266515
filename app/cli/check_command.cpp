#include "app/cli/command.h"
#include "app/cli/flight_commands.h"
#include "app/cli/terminal.h"
#include "game/desktop/text/translation.h"
#include "game/scramble/flight/flight_check.h"
#include "game/scramble/level/problems.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QSet>

namespace sortie::cli {
namespace {

using flight::StageReport;
using flight::Verdict;

class CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    static void describe(QCommandLineParser& parser) {
        parser.setApplicationDescription(tr("Tell whether levels can be cleared from each of their markers."));
        parser.addPositionalArgument(
            "LEVEL...", tr("Levels as .js, .txt, .tmx or .html, or .sortie sets. The exit code is 0 if every stage is "
                           "clearable, 1 if one is impossible or a level has an error, and "
                           "3 if one is undecided."));
        parser.addOptions(
            {{"json", tr("Print a line of JSON for each level.")},
             {"terrain-only", tr("Skip the search: a stage that is not impossible is undecided.")},
             {"replays", tr("Save the flights that were found in this folder, as NAME-MARKER.json."), "DIR"},
             {"seed", tr("The seed of the games that are flown; 1 if not given."), "N"},
             {"seconds", tr("How long to search in a level; 10, and 1 for every 1,000 columns, if not given."), "N"},
             {"threads", tr("How many threads search; one for each core if not given."), "N"}});
        addEncodingOption(parser);
    }

    static int run(const QCommandLineParser& parser) {
        const flight::CheckOptions options = optionsOf(parser);
        const QSet<int> codes = forEachLevel(parser, [&](const QString& path) { return check(parser, path, options); });
        for (const int worst : {exitTrouble, exitImpossible, exitUndecided})
            if (codes.contains(worst))
                return worst;
        return 0;
    }

private:
    static constexpr int exitImpossible = 1;
    static constexpr int exitUndecided = 3;

    struct Findings {
        std::shared_ptr<const Level> level;
        std::vector<Problem> problems;
        flight::CheckReport report;
        QHash<int, QString> replayPaths; ///< By marker.
    };

    static flight::CheckOptions optionsOf(const QCommandLineParser& parser) {
        flight::CheckOptions options{.seed = seedOption(parser), .terrainOnly = parser.isSet("terrain-only")};
        options.threads = threadsOption(parser);
        options.timeLimit = secondsOption(parser);
        return options;
    }

    static int check(const QCommandLineParser& parser, const QString& path, flight::CheckOptions options) {
        Findings findings{std::make_shared<const Level>(readLevelArgument(parser, path).level)};
        const ReplayFolder replays(parser, path);
        findings.problems = findProblems(*findings.level);
        {
            ProgressLine progress(QFileInfo(path).fileName());
            options.progress = [&](double done) { progress.update(done); };
            findings.report = flight::checkLevel(findings.level, options);
        }
        for (const StageReport& stage : findings.report.stages)
            if (stage.replay && replays.isWanted())
                findings.replayPaths[stage.marker] = replays.save(QString::number(stage.marker), *stage.replay);

        if (parser.isSet("json"))
            printJson(jsonOf(path, findings));
        else
            printText(path, findings);
        const bool hasError = !findings.problems.empty() && findings.problems.front().severity == Severity::Error;
        if (hasError || findings.report.verdict() == Verdict::Impossible)
            return exitImpossible;
        return findings.report.verdict() == Verdict::Undecided ? exitUndecided : 0;
    }

    static QJsonObject jsonOf(const StageReport& stage, const StageReport& stretch, const QString& replayPath) {
        constexpr std::array verdicts{"clearable", "impossible", "undecided"};
        QJsonObject json{{"marker", stage.marker},
                         {"verdict", verdicts[static_cast<int>(stage.verdict)]},
                         {"stretch", verdicts[static_cast<int>(stretch.verdict)]},
                         {"reach", stage.reach},
                         {"message", toText(flight::describe(stage))}};
        if (!replayPath.isEmpty())
            json["replay"] = replayPath;
        if (stage.obstacle) {
            json["reason"] = wordFor(stage.obstacle->reason);
            return placed(stage.obstacle->place, json);
        }
        QJsonArray setbacks;
        for (const flight::Setback& setback : stage.setbacks)
            setbacks.append(placed(setback.place, {{"cause", wordFor(setback.loss)}, {"attempts", setback.attempts}}));
        if (!setbacks.isEmpty())
            json["setbacks"] = setbacks;
        return json;
    }

    static QJsonObject jsonOf(const QString& path, const Findings& findings) {
        QJsonArray problems;
        for (const Problem& problem : findings.problems)
            problems.append(
                placed(problem.cell, {{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                                      {"message", toText(problem.message)}}));
        QJsonArray stages;
        for (const StageReport& stage : findings.report.stages)
            stages.append(
                jsonOf(stage, *findings.report.stretch(stage.marker), findings.replayPaths.value(stage.marker)));
        return {{"file", path},
                {"columns", findings.level->columns()},
                {"rows", findings.level->rows()},
                {"problems", problems},
                {"stages", stages}};
    }

    static QString textOf(const StageReport& stage) {
        const QString marker = QString::number(stage.marker);
        const QString sentence = toText(flight::describe(stage));
        if (stage.verdict == Verdict::Impossible)
            return tr("Marker %1: impossible. %2").arg(marker, sentence);
        if (stage.verdict == Verdict::Undecided)
            return tr("Marker %1: undecided. %2").arg(marker, sentence);
        return tr("Marker %1: clearable. %2 Fuel was lowest in column %3, at %4%.")
            .arg(marker, sentence, QString::number(stage.tightest.column + 1),
                 QString::number(stage.tightest.percent()));
    }

    static QString textOfStretch(const StageReport& stretch, int nextMarker) {
        const QString marker = QString::number(nextMarker);
        if (stretch.verdict == Verdict::Clearable)
            return tr("As far as marker %1: clearable.").arg(marker);
        const QString pattern = stretch.verdict == Verdict::Impossible ? tr("As far as marker %1: impossible. %2")
                                                                       : tr("As far as marker %1: undecided. %2");
        return pattern.arg(marker, toText(flight::describe(stretch)));
    }

    static void printText(const QString& path, const Findings& findings) {
        printLine(tr("%1: %2 columns, %3 rows")
                      .arg(path, QString::number(findings.level->columns()), QString::number(findings.level->rows())));
        printProblems(findings.problems);
        for (const StageReport& stage : findings.report.stages) {
            printLine("  " + textOf(stage));
            if (const StageReport& stretch = *findings.report.stretch(stage.marker); stretch.finish)
                printLine("    " + textOfStretch(stretch, stretch.finish->number));
            if (findings.replayPaths.contains(stage.marker))
                printLine("    " + tr("Saved as %1").arg(findings.replayPaths[stage.marker]));
        }
    }
};

} // namespace

SORTIE_COMMAND(check, CheckCommand::describe, CheckCommand::run)

} // namespace sortie::cli
