#include "editor/view/editor.h"

#include "editor/view/canvas_keys.h"
#include "editor/view/canvas_mouse.h"
#include "editor/view/dock_layout.h"
#include "editor/view/editor_icon.h"
#include "editor/view/editor_menus.h"
#include "editor/view/flight_path_overlay.h"
#include "editor/view/level_panel.h"
#include "editor/view/minimap.h"
#include "editor/view/palette_panel.h"
#include "editor/view/panel_scroller.h"
#include "editor/view/problems_panel.h"
#include "editor/view/ruler.h"
#include "editor/view/scale_overlay.h"
#include "editor/view/shortcut_list.h"
#include "editor/view/status_labels.h"
#include "editor/view/tool_table.h"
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
    Parts(Document& document, QMainWindow& host) : window(host), toolbox(document) {}

    QMainWindow& window;
    Toolbox toolbox;
    ScaleOverlay scale{toolbox};
    FlightPathOverlay flight;
    std::unique_ptr<QWidget> page = std::make_unique<QWidget>();
    QVBoxLayout* column = new QVBoxLayout(page.get());
    Canvas* canvas = new Canvas(toolbox, page.get());
    DockLayout docks{window};
    StatusLabels status{*canvas, *window.statusBar()};
    CommandSet commands{window};
    ProblemsPanel* problems = nullptr;
    QMenu* editMenu = nullptr;
    QMenu* viewMenu = nullptr;
    QMenu* levelMenu = nullptr;
    QMenu* panelMenu = commands.addMenu(phrase("Editor", "&Panels"));
    QMenu* contextMenu = commands.addMenu({});
    bool active = false;
};

Editor::Editor(Document& document, QMainWindow& window) : m_parts(std::make_unique<Parts>(document, window)) {
    Parts& parts = *m_parts;
    auto* ruler = new Ruler(canvas());
    parts.column->setContentsMargins({});
    parts.column->setSpacing(0);
    parts.column->addWidget(ruler);
    parts.column->addWidget(parts.canvas, 1);
    parts.column->addWidget(new Minimap(canvas()));
    parts.page->setFocusProxy(parts.canvas);
    canvas().addOverlay(&parts.scale);
    canvas().addOverlay(&parts.flight);

    const auto showMenu = [this](QPoint position) { m_parts->contextMenu->popup(position); };
    new CanvasKeys(canvas());
    connect(new CanvasMouse(canvas()), &CanvasMouse::menuRequested, this, showMenu);
    connect(ruler, &Ruler::menuRequested, this, showMenu);

    addPanels();
    addMenus();
    fillToolBar();

    const auto refresh = [this] { m_parts->commands.refresh(); };
    connect(&document, &Document::changed, this, refresh);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, refresh);
    connect(&parts.toolbox, &Toolbox::toolChanged, this, refresh);
    connect(&parts.toolbox, &Toolbox::selectionChanged, this, refresh);
    connect(&document, &Document::replaced, this, [this] { showFlight({}, {}); });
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
    return m_parts->editMenu;
}

QMenu* Editor::viewMenu() const {
    return m_parts->viewMenu;
}

QMenu* Editor::levelMenu() const {
    return m_parts->levelMenu;
}

void Editor::addToolBarActions(const QList<QAction*>& actions) {
    for (QAction* action : actions)
        if (const QIcon icon = editorIcon(action->objectName()); !icon.isNull())
            action->setIcon(icon);
    QToolBar& bar = m_parts->docks.toolBar();
    bar.insertActions(bar.insertSeparator(bar.actions().first()), actions);
}

void Editor::showFlight(std::vector<Point> path, std::vector<Point> crashes) {
    m_parts->flight.path = std::move(path);
    m_parts->flight.crashes = std::move(crashes);
    m_parts->commands.refresh();
    canvas().redraw();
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
    connect(level, &LevelPanel::resizeRequested, this, [this] { m_parts->commands.action("resize")->trigger(); });
    connect(level, &LevelPanel::finished, parts.canvas, qOverload<>(&QWidget::setFocus));
    addDock("levelDock", phrase("Editor", "Level"), level);

    parts.problems = new ProblemsPanel(canvas());
    canvas().addOverlay(parts.problems);
    connect(parts.problems, &ProblemsPanel::listed, this, [this] { m_parts->commands.refresh(); });
    QDockWidget* problems = addDock("problemsDock", phrase("Editor", "Problems"), parts.problems);

    auto* history = new QUndoView;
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

void Editor::addMenus() {
    Parts& parts = *m_parts;
    const Refuse refuse = [this](const QString& reason) { showRefusal(canvas(), reason); };
    parts.editMenu = makeEditMenu(parts.commands, parts.toolbox, refuse);
    parts.viewMenu = makeViewMenu(parts.commands, canvas());
    addViewOptions();
    parts.levelMenu = makeLevelMenu(parts.commands, canvas(), refuse);
    parts.levelMenu->addSeparator();
    addTestFlights(parts.commands, parts.levelMenu, parts.toolbox, [this](Setup setup) {
        m_parts->toolbox.release();
        setup.seed = QRandomGenerator::global()->generate();
        setup.level = m_parts->toolbox.document().snapshot();
        emit testFlightRequested(setup);
    });
    parts.commands.add(parts.levelMenu, {"clear-flight",
                                         phrase("Editor", "&Clear Flight Path"),
                                         {},
                                         [this] { showFlight({}, {}); },
                                         [&] { return !parts.flight.path.empty(); }});
    parts.commands.addTo(*parts.contextMenu, {{"cut", "copy", "paste", "delete"},
                                              {"flip-horizontally", "flip-vertically", "stamp"},
                                              {"insert-columns", "insert-many", "delete-columns"},
                                              {"fly-stage", "fly-here"}});
}

void Editor::addViewOptions() {
    Parts& parts = *m_parts;
    QMenu* menu = parts.viewMenu;
    const QSettings settings;
    canvas().setShowsGrid(settings.value(gridKey, true).toBool());
    parts.scale.followsPointer = settings.value(outlineKey, false).toBool();

    parts.commands.add(menu, {"next-problem",
                              phrase("Editor", "Go to Next P&roblem"),
                              {Qt::Key_F8},
                              [&] { parts.problems->goToNext(); },
                              [&] { return parts.problems->problemCount() > 0; }});
    menu->addSeparator();
    parts.commands.add(menu, {"grid",
                              phrase("Editor", "&Grid"),
                              {Qt::CTRL | Qt::Key_G},
                              [this] { canvas().setShowsGrid(!canvas().showsGrid()); },
                              {},
                              [this] { return canvas().showsGrid(); }});
    const auto toggleOutline = [&] {
        parts.scale.followsPointer = !parts.scale.followsPointer;
        parts.canvas->redraw();
    };
    parts.commands.add(
        menu, {"outline", phrase("Editor", "Ship and Screen O&utline"), {Qt::CTRL | Qt::Key_U}, toggleOutline, {}, [&] {
                   return parts.scale.followsPointer;
               }});
    menu->addSeparator();
    menu->addMenu(parts.panelMenu);
    parts.commands.add(menu, {"reset-layout", phrase("Editor", "Reset &Layout"), {}, [&] { parts.docks.reset(); }});
    const auto listShortcuts = [&] { showShortcutList(*parts.canvas, parts.window.menuBar()->actions()); };
    parts.commands.add(menu, {"shortcuts", phrase("Editor", "Editor S&hortcuts"), {Qt::Key_Question}, listShortcuts});
}

void Editor::fillToolBar() {
    QStringList tools;
    for (const ToolInfo& info : toolTable())
        tools << info.id;
    // A narrow window folds the last groups away, so those are the ones least missed.
    const QList<QStringList> groups{{"undo", "redo"},
                                    tools << "stamp",
                                    {"fly", "fly-stage", "fly-here"},
                                    {"flip-horizontally", "flip-vertically", "insert-columns", "delete-columns"},
                                    {"zoom-out", "zoom-in", "zoom-fit"},
                                    {"grid", "outline", "snap"}};
    QToolBar& bar = m_parts->docks.toolBar();
    m_parts->commands.addTo(bar, groups);
    static_cast<QToolButton*>(bar.widgetForAction(m_parts->commands.action("fly")))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace sortie
