#pragma once

#include "game/files/export/level_export.h"

#include <QCommandLineParser>

namespace sortie::cli {

/// Adds the argument OUT, and the options for a file that is there already.
void describeOutput(QCommandLineParser& parser);
/// Throws FileError for a name that says no format.
ExportFormat outputFormat(const QString& out);
/// Writes or prints the level, and names the remedy if that would destroy something.
void writeOutput(const QCommandLineParser& parser, const QString& out, const Level& level, const KeptText& kept = {},
                 double scale = 1);

/// Calls `write`, and adds what to do to a refusal that something would be lost.
void explainingLoss(const std::function<void()>& write);

} // namespace sortie::cli
