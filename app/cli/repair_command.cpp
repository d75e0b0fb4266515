#include "app/cli/command.h"
#include "app/cli/flight_commands.h"
#include "app/cli/level_output.h"
#include "app/cli/terminal.h"
#include "game/desktop/text/translation.h"
#include "game/scramble/repair/repair.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <algorithm>

namespace sortie::cli {
namespace {

class RepairCommand {
    Q_DECLARE_TR_FUNCTIONS(RepairCommand)

public:
    static void describe(QCommandLineParser& parser) {
        parser.setApplicationDescription(tr("Make a level clearable from every marker, with the smallest edit."));
        parser.addPositionalArgument("IN", tr("A level as .js, .txt, .tmx or .html. If no repair is found, nothing is "
                                              "written and the exit code is 1."));
        describeOutput(parser);
        parser.addOptions(
            {{"json", tr("Print the changes as a line of JSON.")},
             {"seconds", tr("How long to search; 20, and 2 for every 1,000 columns, if not given."), "N"}});
        addEncodingOption(parser);
    }

    static int run(const QCommandLineParser& parser) {
        const QStringList paths = requireArguments(parser, 2, 2);
        const QString& out = paths[1];
        // Before the work, which can take a while.
        outputFormat(out);
        if (out == u"-" && parser.isSet("json"))
            throw UsageError(tr("With --json, OUT must be a file."));
        const repair::RepairOptions options{.timeLimit = secondsOption(parser)};

        const LevelFile file = readLevelArgument(parser, paths[0]);
        const std::optional<repair::Repair> found = repair::findRepair(file.level, options);
        if (!found) {
            printMessage(tr("No repair of “%1” was found, so nothing was written. “sortie-cli check” says where the "
                            "flights end.")
                             .arg(paths[0]));
            return exitNoRepair;
        }
        const Level level = found->appliedTo(file.level);
        writeOutput(parser, out, level, file.kept, std::min(largestPictureScale(level), 1.0));
        if (parser.isSet("json"))
            printJson(jsonOf(paths[0], *found));
        else // Standard output may hold the level.
            (out == u"-" ? printMessage : printLine)(textOf(paths[0], *found));
        return 0;
    }

private:
    static constexpr int exitNoRepair = 1;

    static QJsonObject jsonOf(const QString& path, const repair::Repair& found) {
        const auto characterOf = [](Glyph glyph) {
            return QStringView(QChar::fromUcs4(static_cast<char32_t>(glyph))).toString();
        };
        QJsonArray changes;
        for (const repair::Change& change : found.changes)
            changes.append(placed(change.cell, {{"from", characterOf(change.from)},
                                                {"to", characterOf(change.to)},
                                                {"reason", wordFor(change.reason)}}));
        return {{"file", path}, {"changes", changes}};
    }

    static QString textOf(const QString& path, const repair::Repair& found) {
        if (found.changes.empty())
            return tr("%1 is clearable as it is.").arg(path);
        QStringList lines{path + ':'};
        for (const Phrase& sentence : found.summary)
            lines += "  " + toText(sentence);
        for (const repair::Change& change : found.changes)
            lines += "    " + tr("Row %1, column %2: %3 → %4")
                                  .arg(QString::number(change.cell.row + 1), QString::number(change.cell.column + 1),
                                       toText(infoOf(change.from).name), toText(infoOf(change.to).name));
        return lines.join('\n');
    }
};

} // namespace

SORTIE_COMMAND(repair, RepairCommand::describe, RepairCommand::run)

} // namespace sortie::cli
