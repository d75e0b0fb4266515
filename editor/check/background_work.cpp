#include "editor/check/background_work.h"

namespace sortie {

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
