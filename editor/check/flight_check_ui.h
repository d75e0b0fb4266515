#pragma once

#include "editor/check/autopilot_overlay.h"
#include "editor/check/moment.h"
#include "editor/check/reach_overlay.h"
#include "editor/view/command_set.h"
#include "editor/view/editor.h"

namespace sortie {

/// Adds the flight check to an editor: shading and marks on the grid, the fuel graph, a dock and a menu.
/// It starts inactive, and must be destroyed before the editor.
class FlightCheck : public QObject {
    Q_OBJECT

public:
    FlightCheck(Document& document, Editor& editor);
    ~FlightCheck() override;

    /// Work is done only while active, and not before the grid has first been painted.
    void setActive(bool active);

    const ReachWatch& reach() const { return m_reach; }
    const CheckRunner& runner() const { return m_runner; }
    const ChosenStage& chosen() const { return m_chosen; }

    const Moment& moment() const { return m_moment; }

signals:
    void watchRequested(const sortie::Replay& replay, int fromTick);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addWidgets(const Document& document);
    void addMenu();
    void goToPlace();
    void goToTightest();
    void watch(int fromTick);

    Editor& m_editor;
    ReachWatch m_reach;
    CheckRunner m_runner;
    ChosenStage m_chosen;
    ReachOverlay m_reachOverlay{m_reach};
    AutopilotOverlay m_autopilotOverlay{m_runner, m_chosen};
    Moment m_moment;
    CommandSet m_commands;
    // The widgets have parents in the editor, but must go before what they show.
    std::unique_ptr<QWidget> m_time;
    std::unique_ptr<QWidget> m_graph;
    std::unique_ptr<QWidget> m_legend;
    std::unique_ptr<QWidget> m_panel;
    bool m_active = false;
    bool m_painted = false;
};

} // namespace sortie
