#include "editor/storage/file_work.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QScopedValueRollback>

#include <atomic>
#include <future>

namespace sortie {

bool FileWork::run(const QString& label, const std::function<void(const Progress&)>& work) {
    using namespace std::chrono_literals;
    constexpr int steps = 1000;
    const QScopedValueRollback running(m_running, true);
    std::atomic<int> step = 0;
    std::atomic<bool> cancelled = false;
    std::future<void> result = std::async(std::launch::async, work, [&](double done) {
        step = static_cast<int>(done * steps);
        return !cancelled;
    });

    const auto finished = [&](std::chrono::milliseconds wait) {
        return result.wait_for(wait) == std::future_status::ready;
    };
    // Keys and clicks wait in the queue, so none is lost to a short save.
    for (int waits = 0; waits < 40 && !finished(10ms); ++waits)
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);

    if (!finished(0ms)) {
        QProgressDialog dialog(m_dialogParent);
        auto* text = new QLabel(label);
        text->setTextFormat(Qt::PlainText);
        dialog.setLabel(text);
        dialog.setAutoReset(false);
        dialog.setMaximum(0);
        dialog.setModal(true);
        dialog.show();
        QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, [&] { cancelled = true; });
        while (!finished(10ms)) {
            if (step > 0 && !cancelled) {
                dialog.setMaximum(steps);
                dialog.setValue(step);
            }
            QCoreApplication::processEvents(cancelled ? QEventLoop::ExcludeUserInputEvents : QEventLoop::AllEvents);
        }
    }
    result.get();
    return !cancelled;
}

} // namespace sortie
