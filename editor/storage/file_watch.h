#pragma once

#include <QObject>
#include <QTimer>

#include <filesystem>
#include <tuple>

namespace sortie {

/// Tells when a file may have changed: written in place, renamed over, deleted or put back. It looks twice a second,
/// since the system's own watch is lost when a folder or a link on the way is replaced, and is deaf on network drives.
class FileWatch : public QObject {
    Q_OBJECT

public:
    using Stamp = std::tuple<std::filesystem::path, std::filesystem::file_time_type, std::uintmax_t>;

    FileWatch();
    /// Differs once the file has changed.
    static Stamp stampOf(const QString& path);

    /// An empty path watches nothing.
    void watch(const QString& path);
    /// Repeats the signal shortly, for a listener that was busy.
    void remind();

signals:
    /// Comes once the file has been quiet for a moment, so that a write in several steps is seen whole.
    void touched();

private:
    void look();

    QString m_path;
    Stamp m_stamp;
    bool m_due = false;
    QTimer m_timer;
};

} // namespace sortie
