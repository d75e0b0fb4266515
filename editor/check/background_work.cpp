#include "editor/check/background_work.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace sortie {
namespace {

/// Qt's low priorities do nothing on Linux. There a thread has a niceness of its own, which those it starts inherit.
void makeWayForWindow() {
#ifdef Q_OS_LINUX
    constexpr int nicer = 5;
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + nicer);
#endif
}

} // namespace

BackgroundWork::BackgroundWork(QThread::Priority priority) {
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(priority);
}

BackgroundWork::~BackgroundWork() {
    cancel();
    m_thread.waitForDone();
}

void BackgroundWork::start(Job job) {
    cancel();
    m_cancelled = std::make_shared<std::atomic<bool>>(false);
    m_thread.start([this, job = std::move(job), cancelled = m_cancelled] {
        if (QThread::currentThread()->priority() < QThread::NormalPriority)
            makeWayForWindow();
        job({cancelled.get()}, [&](std::function<void()> answer) {
            QMetaObject::invokeMethod(this, [cancelled, answer = std::move(answer)] {
                if (!*cancelled)
                    answer();
            });
        });
    });
}

void BackgroundWork::cancel() {
    m_thread.clear();
    if (m_cancelled)
        *m_cancelled = true;
}

} // namespace sortie
