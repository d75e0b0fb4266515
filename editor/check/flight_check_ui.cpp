#include "editor/check/flight_check_ui.h"

#include "editor/check/check_legend.h"
#include "editor/check/fuel_graph.h"
#include "editor/check/time_strip.h"
#include "editor/check/verdict_panel.h"
#include "editor/check/verdict_wording.h"

#include <QEvent>
#include <QMenu>
#include <QSettings>

namespace sortie {
namespace {

constexpr auto fuelGraphKey = "check/fuelGraph";

} // namespace

FlightCheck::FlightCheck(Document& document, Editor& editor)
    : m_editor(editor), m_reach(editor.canvas()), m_runner(document), m_chosen(document, m_runner),
      m_moment(editor.canvas(), m_chosen), m_commands(*editor.levelMenu()->parentWidget(), CommandSet::Scope::Editor) {
    Canvas& canvas = editor.canvas();
    canvas.addOverlay(&m_reachOverlay);
    canvas.addOverlay(&m_autopilotOverlay);
    canvas.addOverlay(&m_moment);
    canvas.viewport()->installEventFilter(this);
    addWidgets(document);
    addMenu();

    const auto refresh = [this] {
        m_commands.refresh();
        m_editor.canvas().redraw();
    };
    connect(&m_reach, &ReachWatch::changed, this, refresh);
    connect(&m_chosen, &ChosenStage::changed, this, refresh);
    connect(&m_moment, &Moment::changed, this, [this] { m_commands.refresh(); });
}

FlightCheck::~FlightCheck() {
    m_editor.canvas().removeOverlay(&m_reachOverlay);
    m_editor.canvas().removeOverlay(&m_autopilotOverlay);
    m_editor.canvas().removeOverlay(&m_moment);
}

void FlightCheck::setActive(bool active) {
    m_active = active;
    m_commands.setActive(active);
    m_reach.setActive(active && m_painted);
    m_runner.setActive(active && m_painted);
}

bool FlightCheck::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Paint) {
        watched->removeEventFilter(this);
        QTimer::singleShot(0, this, [this] {
            m_painted = true;
            setActive(m_active);
        });
    }
    return false;
}

void FlightCheck::addWidgets(const Document& document) {
    m_time = std::make_unique<TimeStrip>(m_editor.canvas(), m_moment);
    m_editor.addStrip(m_time.get());
    m_graph = std::make_unique<FuelGraph>(m_editor.canvas(), m_chosen);
    m_editor.addStrip(m_graph.get());
    m_graph->setVisible(QSettings().value(fuelGraphKey, true).toBool());

    auto legend = std::make_unique<CheckLegend>(m_reach, m_chosen);
    connect(legend.get(), &CheckLegend::tightestRequested, this, &FlightCheck::goToTightest);
    m_editor.addStrip(legend.get());
    m_legend = std::move(legend);

    auto panel = std::make_unique<VerdictPanel>(document, m_runner, m_chosen);
    connect(panel.get(), &VerdictPanel::placeRequested, this, &FlightCheck::goToPlace);
    connect(panel.get(), &VerdictPanel::watchRequested, this, [this] { watch(m_moment.tick().value_or(0)); });
    m_editor.addDock("flightCheckDock", phrase("FlightCheck", "Flight Check"), panel.get());
    m_panel = std::move(panel);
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
    set.add(menu, "reach-map", phrase("FlightCheck", "&Reach Map"), {Qt::Key_F4},
            [this] { m_reach.setEnabled(!m_reach.isEnabled()); })
        .checkedIf([this] { return m_reach.isEnabled(); });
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

void FlightCheck::goToTightest() {
    if (m_chosen.isLogCurrent())
        m_editor.goToCell({m_chosen.log()->tightest.column, playRows / 2});
}

void FlightCheck::watch(int fromTick) {
    if (const std::shared_ptr<const Replay> replay = m_chosen.replay())
        emit watchRequested(*replay, fromTick);
}

} // namespace sortie
