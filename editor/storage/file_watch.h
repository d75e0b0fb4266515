#pragma once

#include <QObject>
#include <QTimer>

#include <memory>

class QFileSystemWatcher;

namespace sortie {

/// Tells when a file may have changed: written in place, renamed over, deleted or put back.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();
    ~FileWatch() override;

    /// An empty path watches nothing.
    void watch(const QString& path);
    /// Repeats the signal shortly, for a listener that was busy.
    void remind() { m_quiet.start(); }

signals:
    /// Comes once the file has been quiet for a moment, so that a write in several steps is seen whole.
    void touched();

private:
    QString m_path;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    QTimer m_quiet;
};

} // namespace sortie
