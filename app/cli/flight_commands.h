#pragma once

#include "game/core/replay.h"
#include "game/scramble/flight/flight_check.h"
#include "game/scramble/level/problems.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonObject>
#include <QSet>

#include <functional>

/// What the commands that fly levels have in common.
namespace sortie::cli {

/// Runs `work` on each level that is named, and gives the exit codes. A FileError ends the work on one level only.
QSet<int> forEachLevel(const QCommandLineParser& parser, const std::function<int(const QString& path)>& work);

std::uint32_t seedOption(const QCommandLineParser& parser);
/// 0, for one thread to a core, if it is not given.
int threadsOption(const QCommandLineParser& parser);
std::optional<std::chrono::milliseconds> secondsOption(const QCommandLineParser& parser);

/// Where --replays puts the flights of one level.
class ReplayFolder {
    Q_DECLARE_TR_FUNCTIONS(ReplayFolder)

public:
    /// Throws UsageError if the option is empty, or if two levels' replays would have the same names.
    static void checkUsage(const QCommandLineParser& parser);

    /// Makes the folder, if the option is given.
    ReplayFolder(const QCommandLineParser& parser, const QString& levelPath);

    bool isWanted() const { return !m_folder.isEmpty(); }
    /// As NAME-`suffix`.json. Gives the path.
    QString save(const QString& suffix, const Replay& replay) const;

private:
    QString m_folder;
    QString m_name;
};

/// With the cell's row and column.
QJsonObject placed(Cell cell, QJsonObject json);
const char* wordFor(flight::Loss loss);
const char* wordFor(flight::Reason reason);
void printProblems(const std::vector<Problem>& problems);

} // namespace sortie::cli
