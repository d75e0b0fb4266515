#include "editor/check/flight_check_ui.h"

#include "editor/check/check_legend.h"
#include "editor/check/fuel_graph.h"
#include "editor/check/playtest_panel.h"
#include "editor/check/time_strip.h"
#include "editor/check/verdict_panel.h"
#include "editor/check/verdict_wording.h"
#include "editor/view/first_paint.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace sortie {
namespace {

constexpr auto fuelGraphKey = "check/fuelGraph";
constexpr auto overlaysKey = "check/overlays";
constexpr auto routeKey = "check/route";
constexpr auto crashesKey = "check/crashes";
constexpr auto flightsKey = "check/testFlights";

bool isSwitchedOn(const char* key) {
    return QSettings().value(key, true).toBool();
}

} // namespace

FlightCheck::FlightCheck(Document& document, Editor& editor)
    : m_editor(editor), m_reach(editor.canvas()), m_runner(document), m_chosen(document, m_runner),
      m_players(document, m_runner), m_moment(editor.canvas(), m_chosen), m_repair(editor.canvas()),
      m_commands(*editor.levelMenu()->parentWidget(), CommandSet::Scope::Editor) {
    Canvas& canvas = editor.canvas();
    for (CanvasOverlay* overlay : overlays())
        canvas.addOverlay(overlay);
    afterFirstPaint(*canvas.viewport(), *this, [this] {
        m_painted = true;
        setActive(m_active);
    });
    addMenu();
    addLayers();
    addWidgets(document);
    m_commands.refresh();

    const auto refresh = [this] {
        m_commands.refresh();
        m_editor.canvas().redraw();
    };
    connect(&m_reach, &ReachWatch::changed, this, refresh);
    connect(&m_chosen, &ChosenStage::changed, this, refresh);
    connect(&m_players, &PlaytestRunner::changed, this, [this, refresh] {
        refresh();
        m_editor.showAdvice(m_players.problems());
        emit m_editor.canvas().mapChanged();
    });
    connect(&m_players, &PlaytestRunner::crashFound, this, [this](Replay replay) {
        const int from = std::max(replay.ticks() - 2 * ticksPerSecond, 0);
        // A little more, or it would stop before the explosion.
        replay.append({}, ticksPerSecond * 2 / 3);
        replay.result.reset();
        emit watchRequested(replay, from);
    });
    const auto followView = [this] {
        const LevelView view = m_editor.canvas().levelView();
        m_chosen.setView(view.firstColumn(), view.lastColumn());
    };
    followView();
    connect(&canvas, &Canvas::viewChanged, this, followView);
    connect(&m_moment, &Moment::changed, this, [this] { m_commands.refresh(); });
}

FlightCheck::~FlightCheck() {
    for (CanvasOverlay* overlay : overlays())
        m_editor.canvas().removeOverlay(overlay);
}

void FlightCheck::setActive(bool active) {
    m_active = active;
    m_commands.setActive(active);
    m_runner.setActive(active && m_painted);
    m_players.setActive(active && m_painted);
    if (!active)
        m_repair.dismiss();
    showLayers();
}

void FlightCheck::addWidgets(const Document& document) {
    m_time = std::make_unique<TimeStrip>(m_editor.canvas(), m_moment);
    m_editor.addStrip(m_time.get());
    m_graph = std::make_unique<FuelGraph>(m_editor.canvas(), m_chosen, m_players);
    m_editor.addStrip(m_graph.get());
    m_graph->setVisible(isSwitchedOn(fuelGraphKey));

    auto legend = std::make_unique<CheckLegend>(m_overlaysAction, m_layersMenu, m_crashesAction, m_reach, m_chosen);
    connect(legend.get(), &CheckLegend::tightestRequested, this, &FlightCheck::goToTightest);
    m_editor.addStrip(legend.get());
    m_legend = std::move(legend);

    auto panel = std::make_unique<VerdictPanel>(document, m_runner, m_chosen);
    connect(panel.get(), &VerdictPanel::placeRequested, this, &FlightCheck::goToPlace);
    connect(panel.get(), &VerdictPanel::watchRequested, this, [this] { watch(m_moment.tick().value_or(0)); });
    connect(panel.get(), &VerdictPanel::repairRequested, this, &FlightCheck::findRepair);
    QDockWidget* checkDock = m_editor.addDock("flightCheckDock", phrase("FlightCheck", "Flight Check"), panel.get());
    m_panel = std::move(panel);

    auto playtest = std::make_unique<PlaytestPanel>(m_players, m_chosen);
    connect(playtest.get(), &PlaytestPanel::placeRequested, this, &FlightCheck::goToWorstPlace);
    connect(playtest.get(), &PlaytestPanel::crashRequested, this, [this] { m_players.findCrash(m_chosen.marker()); });
    static_cast<QMainWindow*>(checkDock->parentWidget())
        ->tabifyDockWidget(checkDock,
                           m_editor.addDock("playtestDock", phrase("FlightCheck", "Playtest"), playtest.get()));
    checkDock->raise();
    m_playtestPanel = std::move(playtest);
}

void FlightCheck::addLayers() {
    const auto addSwitch = [this](QMenu* menu, const char* name, const char* key, const Phrase& text,
                                  const QList<QKeySequence>& keys) -> QAction* {
        m_switches[key] = isSwitchedOn(key);
        const auto toggle = [this, key] {
            QSettings().setValue(key, m_switches[key] = !m_switches[key]);
            showLayers();
        };
        return m_commands.add(menu, name, text, keys, toggle).checkedIf([this, key] { return m_switches[key]; });
    };
    m_editor.viewMenu()->addSeparator();
    m_overlaysAction = addSwitch(m_editor.viewMenu(), "overlays", overlaysKey, phrase("FlightCheck", "O&verlays"),
                                 {Qt::SHIFT | Qt::Key_F4});
    m_layersMenu = m_commands.addMenu(phrase("FlightCheck", "&Which Overlays"), m_editor.viewMenu());
    m_commands
        .add(m_layersMenu, "reach-map", phrase("FlightCheck", "&Reach Map"), {Qt::Key_F4},
             [this] { m_reach.setEnabled(!m_reach.isEnabled()); })
        .checkedIf([this] { return m_reach.isEnabled(); });
    addSwitch(m_layersMenu, "route", routeKey, phrase("FlightCheck", "&Autopilot's Route"), {});
    m_crashesAction = addSwitch(m_layersMenu, "crashes", crashesKey, phrase("FlightCheck", "&Players' Crashes"), {});
    addSwitch(m_layersMenu, "flight-paths", flightsKey, phrase("FlightCheck", "&Test Flights"), {});
}

void FlightCheck::showLayers() {
    const bool any = m_switches[overlaysKey];
    m_reach.setActive(any && m_active && m_painted);
    m_reachOverlay.shown = any;
    m_autopilotOverlay.shown = any && m_switches[routeKey];
    m_crashOverlay.shown = any && m_switches[crashesKey];
    m_editor.setShowsFlights(any && m_switches[flightsKey]);
    m_moment.setFollowsPointer(m_autopilotOverlay.shown);
    m_commands.refresh();
    m_editor.canvas().redraw();
}

void FlightCheck::goToWorstPlace() {
    if (const PlaytestRunner::Figures* figures = m_players.stage(m_chosen.marker()))
        m_editor.goToCell(figures->result.worst ? figures->result.worst->crashes.cell : figures->result.start);
}

void FlightCheck::addMenu() {
    m_editor.levelMenu()->addSeparator();
    CommandSet& set = m_commands;
    QMenu* menu = set.addMenu(phrase("FlightCheck", "Flight Chec&k"), m_editor.levelMenu());
    set.add(menu, "check-now", phrase("FlightCheck", "&Check Now"), {Qt::Key_F7}, [this] { m_runner.run(); });
    set.add(menu, "check-stop", phrase("FlightCheck", "&Stop Checking"), {Qt::SHIFT | Qt::Key_F7},
            [this] { m_runner.stop(); })
        .enabledIf([this] { return m_runner.isBusy(); });
    set.add(menu, "watch", phrase("FlightCheck", "&Watch the Autopilot"), {Qt::Key_F9},
            [this] { watch(m_moment.tickHere()); })
        .enabledIf([this] { return m_chosen.replay() != nullptr; });
    set.add(menu, "check-place", phrase("FlightCheck", "Go to the &Verdict's Place"), {Qt::SHIFT | Qt::Key_F8},
            [this] { goToPlace(); })
        .enabledIf([this] { return m_chosen.report() != nullptr; });
    set.add(menu, "check-tightest", phrase("FlightCheck", "Go to the &Tightest Fuel"), {Qt::SHIFT | Qt::Key_F9},
            [this] { goToTightest(); })
        .enabledIf([this] { return m_chosen.isLogCurrent(); });
    set.add(menu, "repair", phrase("FlightCheck", "&Repair…"), {Qt::CTRL | Qt::Key_F7}, [this] { findRepair(); })
        .enabledIf([this] {
            return m_chosen.report() != nullptr && m_chosen.report()->verdict == flight::Verdict::Impossible;
        });
    const auto hasWorstPlace = [this] {
        const PlaytestRunner::Figures* figures = m_players.stage(m_chosen.marker());
        return figures != nullptr && figures->current && figures->result.worst;
    };
    set.add(menu, "worst-place", phrase("FlightCheck", "&Go to the Players' Worst Place"), {Qt::CTRL | Qt::Key_F8},
            [this] { goToWorstPlace(); })
        .enabledIf(hasWorstPlace);
    set.add(menu, "watch-crash", phrase("FlightCheck", "Watch a T&ypical Crash"), {Qt::CTRL | Qt::Key_F9},
            [this] { m_players.findCrash(m_chosen.marker()); })
        .enabledIf(hasWorstPlace);
    menu->addSeparator();
    constexpr int stepTicks = ticksPerSecond / 10;
    const auto hasFlight = [this] { return m_moment.timeline() != nullptr; };
    set.add(menu, "moment-earlier", phrase("FlightCheck", "A Moment &Earlier"), {Qt::ALT | Qt::Key_Left},
            [this] { m_moment.step(-stepTicks); })
        .enabledIf(hasFlight);
    set.add(menu, "moment-later", phrase("FlightCheck", "A Moment &Later"), {Qt::ALT | Qt::Key_Right},
            [this] { m_moment.step(stepTicks); })
        .enabledIf(hasFlight);
    set.add(menu, "moment-hide", phrase("FlightCheck", "&Put the Time Handle Away"), {Qt::ALT | Qt::Key_Down},
            [this] { m_moment.setHandle(std::nullopt); })
        .enabledIf([this] { return m_moment.tick().has_value(); });
    menu->addSeparator();
    set.add(menu, "check-automatic", phrase("FlightCheck", "Check &Automatically"), {},
            [this] { m_runner.setAutomatic(!m_runner.isAutomatic()); })
        .checkedIf([this] { return m_runner.isAutomatic(); });
    set.add(menu, "fuel-graph", phrase("FlightCheck", "&Fuel Graph"), {},
            [this] {
                m_graph->setVisible(m_graph->isHidden());
                QSettings().setValue(fuelGraphKey, !m_graph->isHidden());
            })
        .checkedIf([this] { return !m_graph->isHidden(); });
}

void FlightCheck::goToPlace() {
    if (const flight::StageReport* stage = m_chosen.report()) {
        const auto trouble = verdicts::troubleOf(*stage);
        m_editor.goToCell(trouble ? trouble->place : stage->start);
    }
}

void FlightCheck::findRepair() {
    if (const flight::StageReport* verdict = m_chosen.report())
        m_repair.find(*verdict);
}

void FlightCheck::goToTightest() {
    if (m_chosen.isLogCurrent())
        m_editor.goToCell({m_chosen.log()->tightest.column, playRows / 2});
}

void FlightCheck::watch(int fromTick) {
    if (const std::shared_ptr<const Replay> replay = m_chosen.replay())
        emit watchRequested(*replay, fromTick);
}

} // namespace sortie
