#pragma once

#include "game/files/level_file.h"

#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <memory>

namespace sortie {

inline constexpr int maxSetLevels = 100;
inline constexpr qsizetype maxSetBytes = 1 << 20;
/// Of all its levels, since they are all in memory while it is played.
inline constexpr int maxSetColumns = 1'000'000;

/// What a `.sortie` file holds.
struct LevelSet {
    QString name;
    QString author;
    QStringList levels; ///< Paths that can be opened as they are. Only in the file are they relative to it.
    QJsonObject others; ///< Keys that Sortie does not know, to be written back.
    bool operator==(const LevelSet&) const = default;
};

/// A set is told by its extension.
bool isSetPath(const QString& path);

// All of these throw FileError. `path` may be a resource.

/// Refuses too many levels, or a set among them.
void requireFitForSet(const QStringList& levels);

void requireSetSize(qsizetype levels, int columns);

/// Reads none of its levels.
LevelSet readSetFile(const QString& path);
LevelSet setFromBytes(const QByteArray& bytes, const QString& path);
QByteArray setToBytes(const LevelSet& set, const QString& path);
/// Returns what it wrote. Without `force`, throws WouldLose if the file holds anything but a set.
QByteArray writeSetFile(const QString& path, const LevelSet& set, bool force = false);

/// The paths, with each set replaced by its levels in order. An empty set is refused.
QStringList expandSets(const QStringList& paths);

/// Refuses what could keep the reader waiting for ever, such as a pipe.
LevelFile readLevelOfSet(const QString& path, const QString& encoding = {});
/// Every level of a set that is to be played, by way of `read`.
std::vector<std::shared_ptr<const Level>> loadLevels(const LevelSet& set,
                                                     const std::function<Level(const QString&)>& read);

} // namespace sortie
