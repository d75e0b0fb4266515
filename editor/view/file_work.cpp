#include "editor/view/file_work.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QPromise>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QTimer>

#include <future>

namespace sortie {

bool FileWork::run(const QString& label, const std::function<void(const Progress&)>& work) {
    constexpr int steps = 1000;
    const QScopedValueRollback running(m_running, true);
    QPromise<void> promise;
    QFutureWatcher<void> watcher;
    QEventLoop loop;
    const auto wait = [&](QEventLoop::ProcessEventsFlags flags) { return watcher.isFinished() ? 0 : loop.exec(flags); };
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    promise.start();
    watcher.setFuture(promise.future());
    std::future<void> result = std::async(std::launch::async, [&] {
        const auto finish = qScopeGuard([&] { promise.finish(); });
        work([&](double done) {
            promise.setProgressValue(static_cast<int>(done * steps));
            return !promise.isCanceled();
        });
    });

    // Keys and clicks wait in the queue, so none is lost to a short save.
    QTimer::singleShot(400, &loop, &QEventLoop::quit);
    wait(QEventLoop::ExcludeUserInputEvents);
    if (!watcher.isFinished()) {
        QProgressDialog dialog(m_dialogParent);
        dialog.setLabelText(label);
        dialog.setAutoReset(false);
        dialog.setMaximum(0);
        dialog.setModal(true);
        dialog.show();
        QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
            watcher.cancel();
            loop.quit();
        });
        QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, &dialog, [&](int step) {
            dialog.setMaximum(steps);
            dialog.setValue(step);
        });
        wait(QEventLoop::AllEvents);
    }
    wait(QEventLoop::ExcludeUserInputEvents);
    result.get();
    return !watcher.isCanceled();
}

bool FileWork::open(const std::function<void()>& read) {
    return run(tr("Opening…"), [&](const Progress&) { read(); });
}

} // namespace sortie
