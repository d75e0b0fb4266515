#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "game/files/export/level_export.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace sortie::cli {
namespace {

class ConvertCommand {
    Q_DECLARE_TR_FUNCTIONS(ConvertCommand)

public:
    static void describe(QCommandLineParser& parser) {
        parser.setApplicationDescription(tr("Write a level in another form, or as a picture."));
        parser.addPositionalArgument("IN", tr("A level: JavaScript, plain rows or a Tiled map."));
        parser.addPositionalArgument("OUT", tr("A name ending in .js, .txt, .tmx or .png; - prints .txt."));
        addEncodingOption(parser);
        parser.addOption({"scale", tr("The size of a .png; 0.25 is a quarter as wide."), "FACTOR"});
    }

    static int run(const QCommandLineParser& parser) {
        const QStringList paths = requireArguments(parser, 2, 2);
        const QString& out = paths[1];
        const ExportFormat format = out == u"-" ? ExportFormat::Plain : requireFormat(out);
        const double scale = realOption(parser, "scale", 0.001, 4, 1);
        if (parser.isSet("scale") && format != ExportFormat::Picture)
            throw UsageError(tr("--scale is only for a .png."));

        const LevelFile file = readLevelArgument(parser, paths[0]);
        if (out == u"-") {
            printBytes(levelFileToBytes(file.level, file.kept, LevelForm::Plain));
            return 0;
        }
        if (file.holdsMore && QFileInfo(paths[0]) == QFileInfo(out))
            throw UsageError(
                tr("Writing over this map would destroy its layers, objects or tiles. Give another name."));
        if (format == ExportFormat::Picture && scale > largestPictureScale(file.level))
            throw UsageError(
                tr("The picture would be too large. Use --scale %1 or less.").arg(largestPictureScale(file.level)));
        write(file, out, scale);
        if (const QString notice = format == ExportFormat::Script ? tutorialNotice(file.level) : QString();
            !notice.isEmpty())
            printMessage(notice);
        return 0;
    }

private:
    static void write(const LevelFile& file, const QString& path, double scale) {
        ProgressLine progress(QFileInfo(path).fileName());
        exportLevel(path, file.level, {file.kept, scale, [&](double done) {
                                           progress.update(done);
                                           return true;
                                       }});
    }
};

} // namespace

SORTIE_COMMAND(convert, ConvertCommand::describe, ConvertCommand::run)

} // namespace sortie::cli
