#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "game/catalog.h"
#include "game/desktop/painter/picture_painter.h"
#include "game/files/export/level_export.h"
#include "game/files/replay_file.h"
#include "game/files/safe_save.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace sortie::cli {
namespace {

class ReplayCommand {
    Q_DECLARE_TR_FUNCTIONS(ReplayCommand)

public:
    static void describe(QCommandLineParser& parser) {
        parser.setApplicationDescription(tr("Run a replay’s inputs to their end and tell what came of it."));
        parser.addPositionalArgument("FILE", tr("A replay of any of the games."));
        parser.addOptions({{"json", tr("Print the result as JSON.")},
                           {"trace", tr("Print a line of JSON for each tick, from 0.")},
                           {"screenshot", tr("Save a picture of the game."), "PNG"},
                           {"tick", tr("The tick of the screenshot; the last if not given."), "N"}});
    }

    static int run(const QCommandLineParser& parser) {
        const QString path = requireArguments(parser, 1, 1).constFirst();
        const bool trace = parser.isSet("trace");
        const bool screenshot = parser.isSet("screenshot");
        if (parser.isSet("tick") && !screenshot)
            throw UsageError(tr("--tick needs --screenshot."));
        if (screenshot && formatOfPath(parser.value("screenshot")) != ExportFormat::Picture)
            throw UsageError(tr("The name of the screenshot must end in .png."));
        ReadingNotes notes;
        const Replay replay = readReplayFile(path, &notes);
        printNotes(tr("%1, in its level").arg(path), notes);
        const qint64 shotTick = wholeOption(parser, "tick", 0, replay.ticks(), replay.ticks());

        const Outcome outcome = play(replay, trace ? QString() : path, [&](int tick, const Game& game) {
            if (trace)
                printJson(traceOf(tick, game.status()));
            if (screenshot && tick == shotTick)
                saveScreenshot(game, findGame(replay.game)->forSetup(replay.setup), parser.value("screenshot"));
        });

        if (parser.isSet("json"))
            printJson(outcomeToJson(outcome));
        else if (!trace)
            printLine(summaryOf(outcome));
        if (!replay.result || *replay.result == outcome)
            return 0;
        printMessage(
            tr("%1: The recorded result no longer comes out. It was: %2").arg(path, summaryOf(*replay.result)));
        return 1;
    }

private:
    /// Calls `watch(tick, game)` before the first input and after each. An empty `label` shows no progress.
    template <typename Watch>
    static Outcome play(const Replay& replay, const QString& label, const Watch& watch) {
        constexpr int ticksPerUpdate = 4096;
        const double ticks = replay.ticks();
        const std::unique_ptr<Game> game = findGame(replay.game)->start(replay.setup);
        ProgressLine progress(QFileInfo(label).fileName());
        InputTape tape(replay.inputs);
        watch(0, *game);
        for (int tick = 1; const std::optional<Input> input = tape.next(); ++tick) {
            game->step(*input);
            watch(tick, *game);
            if (tick % ticksPerUpdate == 0 && !label.isEmpty())
                progress.update(tick / ticks);
        }
        return game->status().outcome;
    }

    static QJsonObject traceOf(int tick, const Status& status) {
        QJsonObject line{{"tick", tick},
                         {"x", status.player.x},
                         {"y", status.player.y},
                         {"score", status.outcome.score},
                         {"deaths", status.outcome.deaths}};
        if (status.fuel)
            line["fuel"] = *status.fuel;
        return line;
    }

    static void saveScreenshot(const Game& game, const GameInfo& info, const QString& path) {
        Picture picture;
        game.draw(picture);
        saveFile(path, toPng(renderPicture(picture, info, 1)));
    }

    static QString summaryOf(const Outcome& outcome) {
        const QString pattern = outcome.cleared ? tr("ticks %1, score %2, deaths %3, cleared")
                                                : tr("ticks %1, score %2, deaths %3, not cleared");
        return pattern.arg(outcome.ticks).arg(outcome.score).arg(outcome.deaths);
    }
};

} // namespace

SORTIE_COMMAND(replay, ReplayCommand::describe, ReplayCommand::run)

} // namespace sortie::cli
