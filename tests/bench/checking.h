#pragma once

#include "editor/check/flight_check_ui.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QRandomGenerator>

#include <functional>
#include <memory>

namespace sortie::bench {

/// Fresh on every run, so that the figures come from levels that nothing was tuned on. SORTIE_SEED repeats a run.
inline std::uint32_t freshSeed() {
    const int given = qEnvironmentVariableIntValue("SORTIE_SEED");
    return given != 0 ? given : QRandomGenerator::global()->bounded(1, 1'000'000);
}

inline void processEventsUntil(const std::function<bool()>& done) {
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// An editor with its flight check, in a window that is yet to be shown.
struct CheckedEditor {
    explicit CheckedEditor(Level level) {
        document.reset(std::move(level));
        window.setCentralWidget(editor.page());
        window.resize(1280, 720);
        editor.setActive(true);
        check->setActive(true);
    }

    bool isChecked() const { return check->runner().state() == CheckRunner::State::Done; }

    Document document;
    QMainWindow window;
    Editor editor{document, window};
    std::unique_ptr<FlightCheck> check = std::make_unique<FlightCheck>(document, editor);
};

} // namespace sortie::bench
