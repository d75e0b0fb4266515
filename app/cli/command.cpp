#include "app/cli/command.h"

#include "app/cli/terminal.h"
#include "game/desktop/text/translation.h"

#include <QCoreApplication>

namespace sortie::cli {
namespace {

std::map<QString, Command>& registeredCommands() {
    static std::map<QString, Command> commands;
    return commands;
}

} // namespace

const std::map<QString, Command>& allCommands() {
    return registeredCommands();
}

bool registerCommand(const char* name, Command command) noexcept {
    return registeredCommands().emplace(name, command).second;
}

QStringList requireArguments(const QCommandLineParser& parser, qsizetype least, qsizetype most) {
    QStringList arguments = parser.positionalArguments();
    if (arguments.size() < least)
        throw UsageError(QCoreApplication::translate("Cli", "A file name is missing."));
    if (arguments.size() > most)
        throw UsageError(QCoreApplication::translate("Cli", "“%1” is one argument too many.").arg(arguments[most]));
    return arguments;
}

qint64 wholeOption(const QCommandLineParser& parser, const QString& name, qint64 least, qint64 most, qint64 fallback) {
    if (!parser.isSet(name))
        return fallback;
    bool valid = false;
    const qint64 value = parser.value(name).toLongLong(&valid);
    if (valid && value >= least && value <= most)
        return value;
    throw UsageError(QCoreApplication::translate("Cli", "--%1 must be a whole number from %2 to %3.")
                         .arg(name)
                         .arg(least)
                         .arg(most));
}

double realOption(const QCommandLineParser& parser, const QString& name, double least, double most, double fallback) {
    if (!parser.isSet(name))
        return fallback;
    bool valid = false;
    const double value = parser.value(name).toDouble(&valid);
    if (valid && value >= least && value <= most)
        return value;
    throw UsageError(QCoreApplication::translate("Cli", "--%1 must be a number from %2 to %3.")
                         .arg(name)
                         .arg(least, 0, 'g', 10)
                         .arg(most, 0, 'g', 10));
}

void addEncodingOption(QCommandLineParser& parser) {
    parser.addOption(
        {"encoding",
         QCoreApplication::translate("Cli", "The encoding of a level that is not UTF-8, such as Shift_JIS."), "NAME"});
}

void printNotes(const QString& path, const ReadingNotes& notes) {
    for (const Phrase& note : notes)
        printMessage(path + ": " + toText(note));
}

LevelFile readLevelArgument(const QCommandLineParser& parser, const QString& path) {
    try {
        LevelFile file = readLevelFile(path, parser.value("encoding"));
        printNotes(path, file.notes);
        return file;
    } catch (const EncodingError& error) {
        if (parser.isSet("encoding"))
            throw;
        throw FileError(
            QCoreApplication::translate("Cli", "%1 Name its encoding with --encoding NAME; Shift_JIS is the usual one.")
                .arg(error.message()));
    }
}

} // namespace sortie::cli
