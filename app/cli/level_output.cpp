#include "app/cli/level_output.h"

#include "app/cli/terminal.h"
#include "game/files/export/tutorial_notice.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace sortie::cli {

void describeOutput(QCommandLineParser& parser) {
    parser.addPositionalArgument(
        "OUT", QCoreApplication::translate("Cli", "A name ending in .js, .txt, .tmx, .png or .html; - prints .txt."));
    parser.addOption(
        {"force", QCoreApplication::translate("Cli", "Write over OUT even if more than a level is lost.")});
    parser.addOption({"out-encoding",
                      QCoreApplication::translate("Cli", "The encoding of a script at OUT that is not UTF-8."),
                      "NAME"});
}

ExportFormat outputFormat(const QString& out) {
    return out == u"-" ? ExportFormat::Plain : requireFormat(out);
}

void explainingLoss(const std::function<void()>& write) {
    try {
        write();
    } catch (const WouldLose& refusal) {
        throw FileError(
            refusal.message() + '\n' +
            (refusal.needsEncoding
                 ? QCoreApplication::translate(
                       "Cli",
                       "Name its encoding, as in --out-encoding Shift_JIS, to keep that; or add --force to lose it.")
                 : QCoreApplication::translate("Cli", "Give another name, or add --force to lose that.")));
    }
}

void writeOutput(const QCommandLineParser& parser, const QString& out, const Level& level, const KeptText& kept,
                 double scale) {
    if (out == u"-") {
        printBytes(levelFileToBytes(level, kept, LevelForm::Plain));
        return;
    }
    const bool likeInput = !parser.isSet("out-encoding") && parser.optionNames().contains("encoding");
    explainingLoss([&] {
        ProgressLine line(QFileInfo(out).fileName());
        const auto progress = [&](double done) {
            line.update(done);
            return true;
        };
        exportLevel(
            out, level,
            {kept, scale, progress, parser.value(likeInput ? "encoding" : "out-encoding"), parser.isSet("force")});
    });
    if (const QString notice = outputFormat(out) == ExportFormat::Script ? tutorialNotice(level) : QString();
        !notice.isEmpty())
        printMessage(notice);
}

} // namespace sortie::cli
