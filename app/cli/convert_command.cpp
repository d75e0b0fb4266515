#include "app/cli/command.h"
#include "app/cli/level_output.h"

#include <QCoreApplication>

namespace sortie::cli {
namespace {

class ConvertCommand {
    Q_DECLARE_TR_FUNCTIONS(ConvertCommand)

public:
    static void describe(QCommandLineParser& parser) {
        parser.setApplicationDescription(tr("Write a level in another form, or as a picture."));
        parser.addPositionalArgument("IN", tr("A level: JavaScript, plain rows or a Tiled map."));
        describeOutput(parser);
        addEncodingOption(parser);
        parser.addOption({"scale", tr("The size of a .png; 0.25 is a quarter as wide."), "FACTOR"});
    }

    static int run(const QCommandLineParser& parser) {
        const QStringList paths = requireArguments(parser, 2, 2);
        const QString& out = paths[1];
        const ExportFormat format = outputFormat(out);
        const double scale = realOption(parser, "scale", 0.001, 4, 1);
        if (parser.isSet("scale") && format != ExportFormat::Picture)
            throw UsageError(tr("--scale is only for a .png."));

        const LevelFile file = readLevelArgument(parser, paths[0]);
        if (format == ExportFormat::Picture && scale > largestPictureScale(file.level))
            throw UsageError(
                tr("The picture would be too large. Use --scale %1 or less.").arg(largestPictureScale(file.level)));
        writeOutput(parser, out, file.level, file.kept, scale);
        return 0;
    }
};

} // namespace

SORTIE_COMMAND(convert, ConvertCommand::describe, ConvertCommand::run)

} // namespace sortie::cli
