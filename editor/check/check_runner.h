#pragma once

#include "editor/check/background_work.h"
#include "editor/model/document.h"
#include "game/scramble/flight/flight_check.h"

#include <QTimer>

namespace sortie {

/// Runs the autopilot on a document whenever editing pauses. An edit cancels the run and drops its report.
class CheckRunner : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Unchecked, Waiting, Running, Done };

    /// Without `firstTimeLimit`, the first run gets the flight check's default for the level.
    explicit CheckRunner(const Document& document, std::optional<std::chrono::seconds> firstTimeLimit = {});

    /// No work is done while inactive, which leaves the processor to a test flight. A run that this cuts short
    /// starts again afterwards.
    void setActive(bool active);
    /// The user's switch, remembered between runs. `run` works either way.
    bool isAutomatic() const { return m_automatic; }
    void setAutomatic(bool automatic);

    /// Each run on an unchanged level that was left undecided gets three times as long as the one before.
    void run();
    void stop();
    /// How long the next run, or the one under way, may search.
    std::chrono::seconds timeLimit() const;

    State state() const { return m_state; }
    bool isBusy() const { return m_state == State::Waiting || m_state == State::Running; }
    int percentDone() const { return m_percentDone; }
    /// Always of the level as it is now. Until a run is done it holds only the stages that are settled.
    const flight::CheckReport& report() const { return m_report; }
    /// Null if the report has nothing on that marker.
    const flight::StageReport* stage(int marker) const;
    /// Nothing until it is known.
    std::optional<flight::Verdict> verdict() const;
    /// False once every stage is either clearable or impossible.
    bool hasOpenStages() const;

signals:
    /// The state, the report or the switch.
    void changed();
    void progressed();

private:
    void noteEdit();
    void enter(State state);
    void finish(const flight::CheckReport& report);

    const Document& m_document;
    std::optional<std::chrono::seconds> m_firstTimeLimit;
    flight::CheckReport m_report;
    State m_state = State::Unchecked;
    int m_percentDone = 0;
    int m_timeFactor = 1;
    bool m_automatic;
    bool m_active = false;
    QTimer m_pause;
    std::shared_ptr<flight::Checker> m_checker = std::make_shared<flight::Checker>(); ///< Only jobs use it.
    BackgroundWork m_work{QThread::LowestPriority};
};

} // namespace sortie
