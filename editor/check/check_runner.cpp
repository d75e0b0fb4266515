#include "editor/check/check_runner.h"

#include <QSettings>

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

constexpr auto automaticKey = "check/automatic";
constexpr int editingPauseMs = 25; ///< Longer than the steps of a brush are apart.
constexpr int maxTimeFactor = 81;

bool isUndecided(const flight::StageReport& stage) {
    return stage.verdict == flight::Verdict::Undecided;
}

} // namespace

CheckRunner::CheckRunner(const Document& document, std::optional<std::chrono::seconds> firstTimeLimit)
    : m_document(document), m_firstTimeLimit(firstTimeLimit),
      m_automatic(QSettings().value(automaticKey, true).toBool()) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(editingPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &CheckRunner::run);
    connect(&document, &Document::changed, this, &CheckRunner::noteEdit);
    noteEdit();
}

void CheckRunner::setActive(bool active) {
    if (std::exchange(m_active, active) != active && isBusy())
        enter(State::Waiting);
}

void CheckRunner::setAutomatic(bool automatic) {
    m_automatic = automatic;
    QSettings().setValue(automaticKey, automatic);
    if (m_state == State::Done)
        emit changed();
    else
        enter(automatic ? State::Waiting : State::Unchecked);
}

void CheckRunner::run() {
    enter(m_active ? State::Running : State::Waiting);
    if (!m_active)
        return;
    m_work.start([this, checker = m_checker, level = m_document.snapshot(), limit = timeLimit()](flight::Cancel cancel,
                                                                                                 const auto& reply) {
        const auto settled = [&](const flight::CheckReport& report) {
            reply([this, report] {
                m_report = report;
                emit changed();
            });
        };
        int told = 0;
        const auto began = std::chrono::steady_clock::now();
        const auto tell = [&](double flown) {
            // A search that is stuck still gets nearer to its time limit.
            const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
            const double share = std::clamp(spent / limit, std::min(flown, 1.0), 1.0);
            if (const int percent = static_cast<int>(100 * share); std::exchange(told, percent) != percent)
                reply([this, percent] {
                    m_percentDone = percent;
                    emit progressed();
                });
        };
        const int threads = BackgroundWork::spareThreads();
        const flight::CheckReport report = checker->check(
            level, {.timeLimit = limit, .threads = threads, .cancel = cancel, .progress = tell, .settled = settled});
        reply([this, report] { finish(report); });
    });
}

void CheckRunner::stop() {
    if (isBusy())
        enter(State::Unchecked);
}

std::chrono::seconds CheckRunner::timeLimit() const {
    const auto usual = std::chrono::round<std::chrono::seconds>(flight::defaultTimeLimit(m_document.level()));
    return m_timeFactor * m_firstTimeLimit.value_or(usual);
}

const flight::StageReport* CheckRunner::stage(int marker) const {
    const auto found = std::ranges::find(m_report.stages, marker, &flight::StageReport::marker);
    return found == m_report.stages.end() ? nullptr : &*found;
}

std::optional<flight::Verdict> CheckRunner::verdict() const {
    const flight::Verdict worst = m_report.verdict();
    return m_state == State::Done || worst == flight::Verdict::Impossible ? std::optional(worst) : std::nullopt;
}

bool CheckRunner::hasOpenStages() const {
    return m_state != State::Done || std::ranges::any_of(m_report.stages, isUndecided);
}

void CheckRunner::noteEdit() {
    m_report = {};
    m_timeFactor = 1;
    enter(m_automatic ? State::Waiting : State::Unchecked);
}

void CheckRunner::enter(State state) {
    m_work.cancel();
    m_state = state;
    m_percentDone = 0;
    if (state != State::Done) {
        std::erase_if(m_report.stages, isUndecided);
        std::erase_if(m_report.stretches, isUndecided);
    }
    if (state == State::Waiting && m_active)
        m_pause.start();
    else
        m_pause.stop();
    emit changed();
}

void CheckRunner::finish(const flight::CheckReport& report) {
    m_report = report;
    if (std::ranges::any_of(report.stages, isUndecided))
        m_timeFactor = std::min(3 * m_timeFactor, maxTimeFactor);
    enter(State::Done);
}

} // namespace sortie
