#include "editor/storage/recent_files.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace sortie {
namespace {

constexpr auto recentFilesKey = "editor/recentFiles";
constexpr int maxRecentFiles = 10;

QStringList recentFilesWithout(const QString& path) {
    QStringList paths = recentLevelFiles();
    paths.removeAll(path);
    return paths;
}

} // namespace

QStringList recentLevelFiles() {
    return QSettings().value(recentFilesKey).toStringList().mid(0, maxRecentFiles);
}

void addRecentLevelFile(const QString& path) {
    QSettings().setValue(recentFilesKey, QStringList{path} + recentFilesWithout(path));
}

void removeRecentLevelFile(const QString& path) {
    QSettings().setValue(recentFilesKey, recentFilesWithout(path));
}

QString workingFolder(const QString& openPath) {
    const QString path = openPath.isEmpty() ? recentLevelFiles().value(0) : openPath;
    for (const QString& folder :
         {QFileInfo(path).path(), QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)})
        if (QDir::isAbsolutePath(folder) && QFileInfo(folder).isDir())
            return folder;
    return QDir::homePath();
}

} // namespace sortie
