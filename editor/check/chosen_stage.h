#pragma once

#include "editor/check/check_runner.h"
#include "game/scramble/flight/flight_log.h"

namespace sortie {

/// The stage whose findings are shown, and the route and fuel of its flight.
class ChosenStage : public QObject {
    Q_OBJECT

public:
    ChosenStage(const Document& document, const CheckRunner& runner);

    /// The user's choice if it is in the report. Otherwise the first stage whose own stretch is in trouble, or else the
    /// first.
    int marker() const;
    void choose(int marker);
    /// The columns in view. When the chosen flight cannot pass through them, the stage that is there is chosen.
    void setView(int first, int last);
    /// That on its own stretch if the trouble is there, and else that to the end. Null while it has neither.
    const flight::StageReport* report() const;
    /// The best flight from its marker, as far as that gets.
    std::shared_ptr<const Replay> replay() const;

    /// Null if there is none. It outlives an edit, as a guide for the next ones, until there is a new verdict.
    const flight::FlightLog* log() const { return m_log.get(); }
    bool isLogCurrent() const { return m_log && m_logged && m_logged == replay(); }

signals:
    void changed();

private:
    void update();
    /// True if it chose another stage.
    bool followView();

    const Document& m_document;
    const CheckRunner& m_runner;
    std::optional<int> m_choice;
    std::optional<std::pair<int, int>> m_view; ///< Forgotten at a choice, which holds until the view moves.
    int m_columns = 0;
    std::shared_ptr<const Replay> m_logged; ///< What is in the log, or on its way there.
    std::shared_ptr<const flight::FlightLog> m_log;
    BackgroundWork m_work{QThread::LowestPriority};
};

} // namespace sortie
