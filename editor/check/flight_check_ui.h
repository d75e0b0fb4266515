#pragma once

#include "editor/check/autopilot_overlay.h"
#include "editor/check/crash_overlay.h"
#include "editor/check/moment.h"
#include "editor/check/reach_overlay.h"
#include "editor/check/repair_preview.h"
#include "editor/view/command_set.h"
#include "editor/view/editor.h"

#include <array>
#include <map>

namespace sortie {

/// Adds the flight check, the simulated players and repairs to an editor: marks on the grid, strips, docks and a menu.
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

    const PlaytestRunner& players() const { return m_players; }
    const Moment& moment() const { return m_moment; }

signals:
    void watchRequested(const sortie::Replay& replay, int fromTick);

private:
    void addWidgets(const Document& document);
    void addMenu();
    void addLayers();
    void showLayers();
    std::array<CanvasOverlay*, 5> overlays() {
        return {&m_reachOverlay, &m_crashOverlay, &m_autopilotOverlay, &m_moment, &m_repair};
    }
    void goToPlace();
    void goToWorstPlace();
    void goToTightest();
    void findRepair();
    void watch(int fromTick);

    Editor& m_editor;
    ReachWatch m_reach;
    CheckRunner m_runner;
    ChosenStage m_chosen;
    ReachOverlay m_reachOverlay{m_reach};
    AutopilotOverlay m_autopilotOverlay{m_runner, m_chosen};
    PlaytestRunner m_players;
    CrashOverlay m_crashOverlay{m_players};
    Moment m_moment;
    RepairPreview m_repair;
    CommandSet m_commands;
    // The widgets have parents in the editor, but must go before what they show.
    std::unique_ptr<QWidget> m_time;
    std::unique_ptr<QWidget> m_graph;
    std::unique_ptr<QWidget> m_legend;
    std::unique_ptr<QWidget> m_panel;
    std::unique_ptr<QWidget> m_playtestPanel;
    std::map<std::string_view, bool> m_switches; ///< By their settings' keys.
    QAction* m_overlaysAction = nullptr;
    QAction* m_crashesAction = nullptr;
    QMenu* m_layersMenu = nullptr;
    bool m_active = false;
    bool m_painted = false;
};

} // namespace sortie
