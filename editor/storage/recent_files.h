#pragma once

#include <QStringList>

namespace sortie {

/// Newest first. They are read from the settings each time, so that windows share them.
QStringList recentLevelFiles();
void addRecentLevelFile(const QString& path);
void removeRecentLevelFile(const QString& path);

/// Where a file dialog starts: beside the open file, or else the last one, or else in the user's documents.
QString workingFolder(const QString& openPath);

} // namespace sortie
