#include "editor/storage/file_watch.h"

#include "game/files/file_path.h"

#include <utility>

namespace sortie {
namespace {

constexpr int lookIntervalMs = 500;
constexpr int quietMs = 150;

} // namespace

FileWatch::FileWatch() {
    connect(&m_timer, &QTimer::timeout, this, &FileWatch::look);
}

void FileWatch::watch(const QString& path) {
    m_path = path;
    m_stamp = stampOf(m_path);
    m_due = false;
    path.isEmpty() ? m_timer.stop() : m_timer.start(lookIntervalMs);
}

void FileWatch::remind() {
    m_due = true;
    m_timer.start(quietMs);
}

FileWatch::Stamp FileWatch::stampOf(const QString& path) {
    std::error_code error;
    const std::filesystem::path file = std::filesystem::canonical(nativePath(path), error);
    return {file, std::filesystem::last_write_time(file, error), std::filesystem::file_size(file, error)};
}

void FileWatch::look() {
    if (const Stamp now = stampOf(m_path); std::exchange(m_stamp, now) != now) {
        remind();
    } else if (std::exchange(m_due, false)) {
        m_timer.start(lookIntervalMs);
        emit touched();
    }
}

} // namespace sortie
