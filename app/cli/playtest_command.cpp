#include "app/cli/command.h"
#include "app/cli/flight_commands.h"
#include "app/cli/terminal.h"
#include "game/desktop/text/translation.h"
#include "game/scramble/playtest/playtest.h"

#include <QFileInfo>
#include <QJsonArray>

namespace sortie::cli {
namespace {

using playtest::PlaytestOptions;

class PlaytestCommand {
    Q_DECLARE_TR_FUNCTIONS(PlaytestCommand)

public:
    static void describe(QCommandLineParser& parser) {
        parser.setApplicationDescription(tr("Let simulated players fly levels, and tell where they crash."));
        parser.addPositionalArgument("LEVEL...", tr("Levels as .js, .txt, .tmx or .html, or .sortie sets."));
        parser.addOptions(
            {{"json", tr("Print a line of JSON for each level.")},
             {"skill", tr("Only this skill: novice, regular or expert."), "SKILL"},
             {"flights", tr("How many flights each skill makes from each marker, up to 10,000; 100 if not given."),
              "N"},
             {"seed", tr("The seed of the players and their games; 1 if not given."), "N"},
             {"replays", tr("Save every flight in this folder, as NAME-MARKER-SKILL-K.json."), "DIR"},
             {"threads", tr("How many threads fly; one for each core if not given."), "N"}});
        addEncodingOption(parser);
    }

    static int run(const QCommandLineParser& parser) {
        const PlaytestOptions options = optionsOf(parser);
        const QSet<int> codes = forEachLevel(parser, [&](const QString& path) {
            test(parser, path, options);
            return 0;
        });
        return codes.contains(exitTrouble) ? exitTrouble : 0;
    }

private:
    using Results = std::vector<playtest::StageResult>;

    static QString idOf(playtest::Skill skill) { return QString::fromUtf8(traitsOf(skill).id); }

    static PlaytestOptions optionsOf(const QCommandLineParser& parser) {
        PlaytestOptions options{.seed = seedOption(parser), .threads = threadsOption(parser)};
        options.flights = static_cast<int>(wholeOption(parser, "flights", 1, playtest::maxFlights, options.flights));
        if (parser.isSet("skill"))
            std::erase_if(options.skills, [&](playtest::Skill skill) { return idOf(skill) != parser.value("skill"); });
        if (options.skills.empty())
            throw UsageError(tr("--skill takes novice, regular or expert."));
        return options;
    }

    static void test(const QCommandLineParser& parser, const QString& path, PlaytestOptions options) {
        const auto course = std::make_shared<const scramble::Course>(
            std::make_shared<const Level>(readLevelArgument(parser, path).level));
        const ReplayFolder replays(parser, path);
        if (replays.isWanted())
            options.flown = [&](const playtest::FlightId& id, const Replay& replay) {
                replays.save(QString("%1-%2-%3").arg(id.marker).arg(idOf(id.skill)).arg(id.number), replay);
            };
        Results results;
        std::vector<playtest::Unfairness> unfairness;
        {
            const std::vector<int> markers = playtest::markersOf(*course);
            ProgressLine progress(QFileInfo(path).fileName());
            options.progress = [&](double done) {
                progress.update((static_cast<double>(results.size()) + done) / static_cast<double>(markers.size()));
            };
            for (const int marker : markers) {
                results.push_back(playtest::playtestStage(course, marker, options));
                if (!parser.isSet("json"))
                    unfairness.push_back(playtest::findUnfairness(course, marker));
            }
        }
        if (parser.isSet("json")) {
            printJson({{"file", path}, {"stages", jsonOf(results)}});
        } else {
            printText(path, results);
            printProblems(problemsOf(unfairness));
        }
    }

    static QJsonArray jsonOf(const Results& results) {
        QJsonArray stages;
        for (const playtest::StageResult& stage : results) {
            for (const playtest::SkillResult& skill : stage.skills) {
                QJsonArray crashes;
                for (const playtest::Crashes& some : skill.crashes)
                    crashes.append(placed(some.cell, {{"cause", wordFor(some.cause)}, {"count", some.count}}));
                stages.append(QJsonObject{{"marker", stage.marker},
                                          {"skill", idOf(skill.skill)},
                                          {"flights", skill.flights},
                                          {"passed", skill.passed},
                                          {"crashes", crashes}});
            }
        }
        return stages;
    }

    static void printText(const QString& path, const Results& results) {
        printLine(tr("%1, for simulated players: %2").arg(path, toText(nameOf(difficultyOf(results)))));
        for (const playtest::StageResult& stage : results) {
            QStringList passes;
            for (const playtest::SkillResult& skill : stage.skills)
                passes << QString("%1 %2/%3").arg(toText(nameOf(skill.skill))).arg(skill.passed).arg(skill.flights);
            printLine("  " +
                      tr("Marker %1: %2. Passed: %3")
                          .arg(QString::number(stage.marker), toText(nameOf(difficultyOf(stage))), passes.join(", ")));
            if (stage.worst)
                printLine("    " + toText(playtest::describe(*stage.worst)));
        }
    }
};

} // namespace

SORTIE_COMMAND(playtest, PlaytestCommand::describe, PlaytestCommand::run)

} // namespace sortie::cli
