#pragma once

#include "game/scramble/flight/cancel.h"

#include <QObject>
#include <QThreadPool>

#include <algorithm>
#include <functional>
#include <memory>

namespace sortie {

/// Runs one job at a time off the interface thread, and hears nothing more from a job once it is cancelled.
class BackgroundWork : public QObject {
public:
    /// Runs a function on the interface thread, unless the job is cancelled by then.
    using Reply = std::function<void(std::function<void()>)>;
    using Job = std::function<void(flight::Cancel, const Reply&)>;

    /// How many threads a job may use. One core is left to the window.
    static int spareThreads() { return std::max(QThread::idealThreadCount() - 1, 1); }

    explicit BackgroundWork(QThread::Priority priority);
    /// Cancels the job and waits for it to return.
    ~BackgroundWork() override;

    /// Cancels the job before.
    void start(Job job);
    /// Does not wait.
    void cancel();

private:
    std::shared_ptr<std::atomic<bool>> m_cancelled;
    QThreadPool m_thread;
};

} // namespace sortie
