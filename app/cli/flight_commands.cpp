#include "app/cli/flight_commands.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "game/desktop/text/translation.h"
#include "game/files/file_path.h"
#include "game/files/replay_file.h"
#include "game/files/set_file.h"

#include <QFileInfo>

#include <limits>

namespace sortie::cli {
namespace {

QString replayNameOf(const QString& levelPath) {
    return QFileInfo(absolutePath(levelPath)).completeBaseName();
}

} // namespace

QSet<int> forEachLevel(const QCommandLineParser& parser, const std::function<int(const QString& path)>& work) {
    const QStringList paths = expandSets(requireArguments(parser, 1, std::numeric_limits<qsizetype>::max()));
    ReplayFolder::checkUsage(parser);
    QSet<int> codes;
    for (const QString& path : paths) {
        try {
            codes.insert(work(path));
        } catch (const FileError& error) {
            printMessage(error.message());
            codes.insert(exitTrouble);
        }
        flushResults();
    }
    return codes;
}

std::uint32_t seedOption(const QCommandLineParser& parser) {
    return wholeOption(parser, "seed", 0, std::numeric_limits<std::uint32_t>::max(), 1);
}

int threadsOption(const QCommandLineParser& parser) {
    constexpr int mostThreads = 1024;
    return static_cast<int>(wholeOption(parser, "threads", 1, mostThreads, 0));
}

std::optional<std::chrono::milliseconds> secondsOption(const QCommandLineParser& parser) {
    constexpr int mostSeconds = 1'000'000;
    if (!parser.isSet("seconds"))
        return std::nullopt;
    return std::chrono::milliseconds(qRound64(1000 * realOption(parser, "seconds", 0, mostSeconds, 0)));
}

void ReplayFolder::checkUsage(const QCommandLineParser& parser) {
    if (!parser.isSet("replays"))
        return;
    if (parser.value("replays").isEmpty())
        throw UsageError(tr("--replays needs the name of a folder."));
    QSet<QString> names;
    for (const QString& path : expandSets(parser.positionalArguments())) {
        const QString name = replayNameOf(path);
        // Folded, since many file systems take no notice of case.
        if (names.contains(name.toCaseFolded()))
            throw UsageError(tr("Two levels are named “%1”, so their replays would overwrite each other.").arg(name));
        names.insert(name.toCaseFolded());
    }
}

ReplayFolder::ReplayFolder(const QCommandLineParser& parser, const QString& levelPath)
    : m_folder(parser.value("replays")), m_name(replayNameOf(levelPath)) {
    std::error_code error;
    if (isWanted() && !create_directories(nativePath(m_folder), error) && error)
        throw FileError(tr("The folder “%1” cannot be made.").arg(m_folder));
}

QString ReplayFolder::save(const QString& suffix, const Replay& replay) const {
    QString path = pathFromNative(nativePath(m_folder) / nativePath(m_name + '-' + suffix + ".json"));
    writeReplayFile(path, replay);
    return path;
}

QJsonObject placed(Cell cell, QJsonObject json) {
    json["row"] = cell.row + 1;
    json["column"] = cell.column + 1;
    return json;
}

const char* wordFor(flight::Loss loss) {
    constexpr std::array words{"terrain", "enemy", "fuel", "base"};
    return words[static_cast<int>(loss)];
}

const char* wordFor(flight::Reason reason) {
    constexpr std::array words{"start", "terrain", "fuel", "base"};
    return words[static_cast<int>(reason)];
}

void printProblems(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        const QString pattern = problem.severity == Severity::Error
                                    ? QCoreApplication::translate("Cli", "Error in row %1, column %2: %3")
                                    : QCoreApplication::translate("Cli", "Warning for row %1, column %2: %3");
        printLine("  " + pattern.arg(problem.cell.row + 1).arg(problem.cell.column + 1).arg(toText(problem.message)));
    }
}

} // namespace sortie::cli
