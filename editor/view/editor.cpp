#include "editor/view/editor.h"

#include "editor/view/canvas_keys.h"
#include "editor/view/canvas_mouse.h"
#include "editor/view/dock_layout.h"
#include "editor/view/editor_menus.h"
#include "editor/view/level_panel.h"
#include "editor/view/minimap.h"
#include "editor/view/palette_panel.h"
#include "editor/view/panel_scroller.h"
#include "editor/view/problems_panel.h"
#include "editor/view/ruler.h"
#include "editor/view/scale_overlay.h"
#include "editor/view/short_list.h"
#include "editor/view/shortcut_list.h"
#include "editor/view/stage_bar.h"
#include "editor/view/stages_panel.h"
#include "editor/view/status_labels.h"
#include "editor/view/test_flights.h"
#include "editor/view/threat_overlay.h"
#include "game/desktop/text/translation.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>
#include <QUndoView>
#include <QVBoxLayout>

#include <utility>

namespace sortie {
namespace {

constexpr auto gridKey = "editor/grid";
constexpr auto outlineKey = "editor/outline";

void showRefusal(QWidget& parent, const QString& reason) {
    auto* box = new QMessageBox(QMessageBox::Information, {}, reason, QMessageBox::Ok, &parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

/// In the order in which they need each other.
struct Editor::Parts {
    Parts(Editor& owner, Document& document, QMainWindow& host) : editor(owner), window(host), toolbox(document) {}

    Editor& editor;
    QMainWindow& window;
    Toolbox toolbox;
    ThreatOverlay threats{toolbox};
    ScaleOverlay scale{toolbox};
    std::unique_ptr<QWidget> page = std::make_unique<QWidget>();
    QVBoxLayout* column = new QVBoxLayout(page.get());
    Canvas* canvas = new Canvas(toolbox, page.get());
    TestFlights flights{*canvas};
    DockLayout docks{window};
    StatusLabels status{*canvas, *window.statusBar()};
    CommandSet commands{window, CommandSet::Scope::Editor};
    ProblemsPanel* problems = nullptr;
    EditMenu edit{commands, *canvas};
    ViewMenu view{commands, *canvas};
    LevelMenu level{commands, *canvas, [this](Setup setup) {
                        toolbox.release();
                        setup.seed = QRandomGenerator::global()->generate();
                        setup.level = toolbox.document().snapshot();
                        emit editor.testFlightRequested(setup);
                    }};
    QMenu* panelMenu = commands.addMenu(phrase("Editor", "&Panels"));
    QMenu* contextMenu = commands.addMenu({});
    bool active = false;
};

Editor::Editor(Document& document, QMainWindow& window) : m_parts(std::make_unique<Parts>(*this, document, window)) {
    Parts& parts = *m_parts;
    auto* ruler = new Ruler(canvas());
    parts.column->setContentsMargins({});
    parts.column->setSpacing(0);
    parts.column->addWidget(ruler);
    parts.column->addWidget(parts.canvas, 1);
    auto* stageBar = new StageBar(canvas());
    auto* map = new QVBoxLayout;
    map->addWidget(stageBar);
    map->addWidget(new Minimap(canvas()));
    parts.column->addLayout(map);
    parts.page->setFocusProxy(parts.canvas);
    canvas().addOverlay(&parts.threats);
    canvas().addOverlay(&parts.scale);
    canvas().addOverlay(&parts.flights);

    const auto showMenu = [this](QPoint position) { m_parts->contextMenu->popup(position); };
    new CanvasKeys(canvas());
    connect(new CanvasMouse(canvas()), &CanvasMouse::menuRequested, this, showMenu);
    connect(ruler, &Ruler::menuRequested, this, showMenu);
    connect(stageBar, &StageBar::menuRequested, this,
            [this](QPoint position) { m_parts->edit.stageMenu->popup(position); });
    connect(&parts.toolbox, &Toolbox::refused, this,
            [this](const Phrase& reason) { showRefusal(canvas(), toText(reason)); });

    addPanels();
    addFlightPathCommands();
    fillBars(addViewOptions());

    const auto refresh = [this] { m_parts->commands.refresh(); };
    connect(&document, &Document::changed, this, refresh);
    connect(parts.canvas, &Canvas::mapChanged, this, refresh);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, refresh);
    connect(&parts.toolbox, &Toolbox::toolChanged, this, refresh);
    connect(&parts.toolbox, &Toolbox::selectionChanged, this, refresh);
}

Editor::~Editor() {
    // Widgets lose the focus as they go, which would finish a stroke when some parts are already gone.
    m_parts->toolbox.release();
}

QWidget* Editor::page() const {
    return m_parts->page.get();
}

void Editor::setActive(bool active) {
    Parts& parts = *m_parts;
    if (std::exchange(parts.active, active) == active)
        return;
    parts.toolbox.release();
    parts.status.setActive(active);
    parts.docks.setActive(active);
    parts.commands.setActive(active);
    parts.problems->setWatching(active);
    if (active)
        canvas().setFocus();
}

void Editor::saveLayout() const {
    m_parts->docks.save();
    QSettings settings;
    settings.setValue(gridKey, canvas().showsGrid());
    settings.setValue(outlineKey, m_parts->scale.followsPointer);
}

QMenu* Editor::editMenu() const {
    return m_parts->edit.menu;
}

QMenu* Editor::viewMenu() const {
    return m_parts->view.menu;
}

QMenu* Editor::levelMenu() const {
    return m_parts->level.menu;
}

void Editor::addToolBarActions(const QList<QAction*>& actions) {
    QToolBar& bar = m_parts->docks.toolBar();
    bar.insertActions(bar.insertSeparator(bar.actions().first()), actions);
}

void Editor::showFlight(flight::FlightLog log) {
    m_parts->flights.add(std::move(log));
}

void Editor::setShowsFlights(bool shown) {
    m_parts->flights.shown = shown;
    canvas().redraw();
}

void Editor::showAdvice(std::vector<Problem> advice) {
    m_parts->problems->setAdvice(std::move(advice));
}

void Editor::goToCell(Cell cell) {
    canvas().goToCell(cell);
}

void Editor::goToStart() {
    goToCell(m_parts->toolbox.document().stages().marker(1).value_or(Cell{0, playRows / 2}));
}

Canvas& Editor::canvas() const {
    return *m_parts->canvas;
}

void Editor::addStrip(QWidget* strip) {
    m_parts->column->insertWidget(m_parts->column->count() - 1, strip);
}

QDockWidget* Editor::addDock(const QString& id, const Phrase& title, QWidget* panel) {
    QDockWidget* dock = m_parts->docks.addDock(id, title, panel, Qt::RightDockWidgetArea);
    m_parts->panelMenu->addAction(dock->toggleViewAction());
    return dock;
}

void Editor::addPanels() {
    Parts& parts = *m_parts;
    parts.panelMenu->addAction(parts.docks.toolBar().toggleViewAction());
    parts.panelMenu->addAction(parts.docks
                                   .addDock("paletteDock", phrase("Editor", "Palette"),
                                            new PanelScroller(new PalettePanel(parts.toolbox)), Qt::LeftDockWidgetArea)
                                   ->toggleViewAction());

    auto* level = new LevelPanel(parts.toolbox);
    connect(level, &LevelPanel::resizeRequested, parts.level.resize, &QAction::trigger);
    connect(level, &LevelPanel::finished, parts.canvas, qOverload<>(&QWidget::setFocus));
    QDockWidget* levelDock = addDock("levelDock", phrase("Editor", "Level"), level);
    auto* stages = new StagesPanel(canvas());
    connect(stages, &StagesPanel::finished, parts.canvas, qOverload<>(&QWidget::setFocus));
    parts.window.tabifyDockWidget(levelDock, addDock("stagesDock", phrase("Editor", "Stages"), stages));
    levelDock->raise();

    parts.problems = new ProblemsPanel(canvas());
    canvas().addOverlay(parts.problems);
    connect(parts.problems, &ProblemsPanel::listed, this, [this] { m_parts->commands.refresh(); });
    QDockWidget* problems = addDock("problemsDock", phrase("Editor", "Problems"), parts.problems);

    auto* history = new ShortList<QUndoView>;
    history->setUniformItemSizes(true);
    keepTranslated(history, [history] {
        history->setEmptyLabel(toText(phrase("Editor", "Start")));
        history->setAccessibleName(toText(phrase("Editor", "History")));
    });
    QDockWidget* historyDock = addDock("historyDock", phrase("Editor", "History"), history);
    // The view goes over all of its rows at each step of a brush, even behind another tab.
    connect(historyDock, &QDockWidget::visibilityChanged, history, [history, &parts](bool visible) {
        history->setStack(visible ? &parts.toolbox.document().undoStack() : nullptr);
    });
    parts.window.tabifyDockWidget(problems, historyDock);
    problems->raise();
}

void Editor::addFlightPathCommands() {
    TestFlights& flights = m_parts->flights;
    CommandSet& set = m_parts->commands;
    set.add(levelMenu(), "last-crash", phrase("Editor", "&Jump to the Last Crash"), {Qt::CTRL | Qt::Key_J},
            [&] { flights.goToLastCrash(); })
        .enabledIf([&] { return flights.lastCrash().has_value(); });
    set.add(levelMenu(), "clear-flight", phrase("Editor", "&Clear Flight Paths"), {}, [&] { flights.clear(); })
        .enabledIf([&] { return !flights.isEmpty(); });
}

QList<QAction*> Editor::addViewOptions() {
    Parts& parts = *m_parts;
    CommandSet& set = parts.commands;
    QMenu* menu = viewMenu();
    const QSettings settings;
    canvas().setShowsGrid(settings.value(gridKey, true).toBool());
    parts.scale.followsPointer = settings.value(outlineKey, false).toBool();

    const auto nextProblem = [&] { parts.problems->goToNext(); };
    set.add(menu, "next-problem", phrase("Editor", "Go to Next P&roblem"), {Qt::Key_F8}, nextProblem).enabledIf([&] {
        return parts.problems->problemCount() > 0;
    });
    menu->addSeparator();
    const auto toggleGrid = [this] { canvas().setShowsGrid(!canvas().showsGrid()); };
    QAction* grid =
        set.add(menu, "grid", phrase("Editor", "&Grid"), {Qt::CTRL | Qt::Key_G}, toggleGrid).checkedIf([this] {
            return canvas().showsGrid();
        });
    const auto toggleOutline = [&] {
        parts.scale.followsPointer = !parts.scale.followsPointer;
        parts.canvas->redraw();
    };
    QAction* outline =
        set.add(menu, "outline", phrase("Editor", "Ship and Screen O&utline"), {Qt::CTRL | Qt::Key_U}, toggleOutline)
            .checkedIf([&] { return parts.scale.followsPointer; });
    menu->addSeparator();
    menu->addMenu(parts.panelMenu);
    set.add(menu, "reset-layout", phrase("Editor", "Reset &Layout"), {}, [&] { parts.docks.reset(); });
    set.add(menu, "shortcuts", phrase("Editor", "Editor S&hortcuts"), {Qt::Key_Question},
            [&] { showShortcutList(*parts.canvas, parts.window.menuBar()->actions()); });
    return {grid, outline};
}

void Editor::fillBars(const QList<QAction*>& viewOptions) {
    const EditMenu& edit = m_parts->edit;
    const ViewMenu& view = m_parts->view;
    const LevelMenu& level = m_parts->level;
    addGroups(*m_parts->contextMenu,
              {{edit.cut, edit.copy, edit.paste, edit.insert, edit.erase},
               {edit.flipHorizontally, edit.flipVertically, edit.stamp, edit.saveStamp},
               {level.insertColumns, level.insertMany, level.deleteColumns, edit.stageMenu->menuAction()},
               {level.flyStage, level.flyHere}});
    QToolBar& bar = m_parts->docks.toolBar();
    // A narrow window folds the last groups away, so those are the ones least missed.
    addGroups(bar, {{edit.undo, edit.redo},
                    level.tools + QList{edit.stamp, edit.stamps},
                    {level.fly, level.flyStage, level.flyHere},
                    {edit.flipHorizontally, edit.flipVertically, level.insertColumns, level.deleteColumns},
                    {view.zoomOut, view.zoomIn, view.zoomFit},
                    viewOptions + QList{level.snap}});
    static_cast<QToolButton*>(bar.widgetForAction(level.fly))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace sortie
