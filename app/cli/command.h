#pragma once

#include "game/files/level_file.h"

#include <QCommandLineParser>

#include <map>
#include <stdexcept>

namespace sortie::cli {

/// For wrong usage, and for a file that cannot be read or written.
inline constexpr int exitTrouble = 2;

/// A command is one file in this folder that ends with SORTIE_COMMAND.
struct Command {
    /// Sets the one-line description, and adds the positional arguments and the options.
    void (*describe)(QCommandLineParser& parser);
    /// Returns the exit code. A UsageError or a FileError is printed, and ends the program with exitTrouble.
    int (*run)(const QCommandLineParser& parser);
};

const std::map<QString, Command>& allCommands();
bool registerCommand(const char* name, Command command) noexcept;

class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// The positional arguments. Throws UsageError unless there are from `least` to `most` of them.
QStringList requireArguments(const QCommandLineParser& parser, qsizetype least, qsizetype most);
/// The option's value, or `fallback` if it is not given. Throws UsageError outside the range.
qint64 wholeOption(const QCommandLineParser& parser, const QString& name, qint64 least, qint64 most, qint64 fallback);
double realOption(const QCommandLineParser& parser, const QString& name, double least, double most, double fallback);

void addEncodingOption(QCommandLineParser& parser);
/// Tells on standard error what was assumed in reading a file.
void printNotes(const QString& path, const ReadingNotes& notes);
/// Reads a level with the parser's --encoding, prints its notes, and names that option as the remedy for bad bytes.
LevelFile readLevelArgument(const QCommandLineParser& parser, const QString& path);

} // namespace sortie::cli

#define SORTIE_COMMAND(name, describe, run)                                                                            \
    [[maybe_unused]] static const bool name##Registered = sortie::cli::registerCommand(#name, {describe, run});
