#include "app/cli/command.h"
#include "app/cli/level_output.h"
#include "game/files/export/page_export.h"
#include "game/files/file_reading.h"
#include "game/files/replay_file.h"

#include <QCoreApplication>

namespace sortie::cli {
namespace {

class ConvertCommand {
    Q_DECLARE_TR_FUNCTIONS(ConvertCommand)

public:
    static void describe(QCommandLineParser& parser) {
        parser.setApplicationDescription(
            tr("Write a level in another form, as a picture, or as a web page that plays it."));
        parser.addPositionalArgument("IN", tr("A level: JavaScript, plain rows, a Tiled map or a page. A set or a "
                                              "replay can become a page, and a page a .sortie set."));
        describeOutput(parser);
        addEncodingOption(parser);
        parser.addOption({"scale", tr("The size of a .png; 0.25 is a quarter as wide."), "FACTOR"});
    }

    static int run(const QCommandLineParser& parser) {
        const QStringList paths = requireArguments(parser, 2, 2);
        const QString& out = paths[1];
        const bool unpacks = isSetPath(out);
        const ExportFormat format = unpacks ? ExportFormat::Script : outputFormat(out);
        const double scale = realOption(parser, "scale", 0.001, 4, 1);
        if (parser.isSet("scale") && format != ExportFormat::Picture)
            throw UsageError(tr("--scale is only for a .png."));

        const bool isReplay = paths[0].endsWith(u".json", Qt::CaseInsensitive);
        if (unpacks || (format == ExportFormat::Page && (isSetPath(paths[0]) || isReplay))) {
            explainingLoss([&] { (unpacks ? unpack : isReplay ? exportReplay : exportSet)(parser, paths[0], out); });
            return 0;
        }
        const LevelFile file = readLevelArgument(parser, paths[0]);
        if (format == ExportFormat::Picture && scale > largestPictureScale(file.level))
            throw UsageError(
                tr("The picture would be too large. Use --scale %1 or less.").arg(largestPictureScale(file.level)));
        writeOutput(parser, out, file.level, file.kept, scale);
        return 0;
    }

private:
    static void exportSet(const QCommandLineParser& parser, const QString& in, const QString& out) {
        expandSets({in});
        const auto read = [&](const QString& path) { return readLevelArgument(parser, path).level; };
        exportPage(out, namingFile(in, [&] { return pageOfSet(readSetFile(in), in, read); }), {},
                   parser.isSet("force"));
    }

    static void exportReplay(const QCommandLineParser& parser, const QString& in, const QString& out) {
        const Replay replay = readReplayFile(in);
        if (!replay.setup.level)
            namingFile(in, [] { throw FileError(tr("Only a replay of Scramble can become a page.")); });
        exportPage(out, pageOfLevel(*replay.setup.level, out), replay, parser.isSet("force"));
    }

    static void unpack(const QCommandLineParser& parser, const QString& in, const QString& out) {
        const PageLevels content = namingFile(in, [&] {
            if (std::optional<PageLevels> found =
                    levelsOfPage(decodeTextOrPage(readFile(in), parser.value("encoding"))))
                return std::move(*found);
            throw FileError(tr("Only a page that Sortie exported can become a set."));
        });
        unpackPage(content, out, parser.isSet("force"));
    }
};

} // namespace

SORTIE_COMMAND(convert, ConvertCommand::describe, ConvertCommand::run)

} // namespace sortie::cli
