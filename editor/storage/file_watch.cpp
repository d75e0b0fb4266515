#include "editor/storage/file_watch.h"

#include <QFileInfo>
#include <QFileSystemWatcher>

namespace sortie {

FileWatch::FileWatch() {
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(200);
    connect(&m_quiet, &QTimer::timeout, this, [this] {
        watch(m_path);
        emit touched();
    });
}

FileWatch::~FileWatch() = default;

void FileWatch::watch(const QString& path) {
    m_path = path;
    if (!m_watcher) {
        if (path.isEmpty())
            return;
        m_watcher = std::make_unique<QFileSystemWatcher>();
        connect(m_watcher.get(), &QFileSystemWatcher::fileChanged, this, &FileWatch::remind);
        connect(m_watcher.get(), &QFileSystemWatcher::directoryChanged, this, [this] {
            if (QFileInfo::exists(m_path))
                remind();
        });
    }
    if (const QStringList old = m_watcher->files() + m_watcher->directories(); !old.isEmpty())
        m_watcher->removePaths(old);
    // A watch stays with the file that was renamed over, so it is set anew. A missing file is awaited in its folder.
    if (!path.isEmpty() && !m_watcher->addPath(path))
        m_watcher->addPath(QFileInfo(path).path());
}

} // namespace sortie
