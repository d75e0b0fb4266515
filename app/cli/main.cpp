#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "game/files/file_path.h"
#include "translations/language.h"

#include <QGuiApplication>

#include <algorithm>
#include <memory>
#include <span>

namespace sortie::cli {
namespace {

/// Only a screenshot needs fonts, and loading them would slow every other run.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    const std::span arguments(argv, argc);
    if (std::none_of(arguments.begin(), arguments.end(),
                     [](std::string_view word) { return word.starts_with("--screenshot"); }))
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    return std::make_unique<QGuiApplication>(argc, argv);
}

QString commandList() {
    QString list = QCoreApplication::translate("Cli", "Commands:");
    for (const auto& [name, command] : allCommands()) {
        QCommandLineParser parser;
        command.describe(parser);
        list += "\n  " + name.leftJustified(10) + parser.applicationDescription();
    }
    return list;
}

QCommandLineOption languageOption() {
    return {"language", QCoreApplication::translate("Cli", "Use this language: en or ja."), "CODE"};
}

/// Comes before all else, since the help and every message are in that language.
void chooseLanguage(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption(languageOption());
    parser.parse(arguments);
    const QString code = parser.value("language");
    const bool known = languageCodes().contains(code);
    setLanguage(known ? code : QString());
    if (parser.isSet("language") && !known)
        throw UsageError(QCoreApplication::translate("Cli", "--language takes en or ja."));
}

int runCommandLine(QStringList arguments) {
    chooseLanguage(arguments);
    QCommandLineParser parser;
    parser.addOptions({{{"h", "help"}, QCoreApplication::translate("Cli", "Show this help, or a command’s.")},
                       {{"v", "version"}, QCoreApplication::translate("Cli", "Show the version.")},
                       languageOption()});

    // The command's own options are still unknown here, so errors wait for the second pass.
    parser.parse(arguments);
    const QString name = parser.positionalArguments().value(0);
    const auto command = allCommands().find(name);
    if (command != allCommands().end()) {
        command->second.describe(parser);
        arguments.removeAt(arguments.indexOf(name, 1));
    } else if (name.isEmpty()) {
        parser.setApplicationDescription('\n' + commandList());
    } else {
        throw UsageError(QCoreApplication::translate("Cli", "“%1” is not a command.").arg(name));
    }
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText());

    if (parser.isSet("help")) {
        const QString words = name.isEmpty() ? QCoreApplication::translate("Cli", "COMMAND") : name;
        printBytes(parser.helpText().replace(": " + arguments.first(), ": sortie-cli " + words).toUtf8());
        return 0;
    }
    if (parser.isSet("version")) {
        printLine("sortie-cli " SORTIE_VERSION);
        return 0;
    }
    if (name.isEmpty())
        throw UsageError(QCoreApplication::translate("Cli", "A command is missing.") + '\n' + commandList());
    return command->second.run(parser);
}

} // namespace
} // namespace sortie::cli

int main(int argc, char** argv) {
    using namespace sortie::cli;
    const auto application = makeApplication(argc, argv);
    try {
        const int code = runCommandLine(sortie::programArguments(argc, argv));
        flushResults();
        return code;
    } catch (const UsageError& error) {
        printMessage(error.what() + ('\n' + QCoreApplication::translate("Cli", "Add --help to see the usage.")));
    } catch (const sortie::FileError& error) {
        printMessage(error.message());
    }
    return exitTrouble;
}
