#include "editor/view/dock_layout.h"

#include "editor/view/editor_icon.h"
#include "editor/view/panel_scroller.h"
#include "game/desktop/text/translation.h"

#include <QAction>
#include <QDataStream>
#include <QDockWidget>
#include <QEvent>
#include <QIODevice>
#include <QLayout>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>

#include <utility>

namespace sortie {
namespace {

constexpr auto layoutKey = "editor/layout";

bool isNamedIn(const QByteArray& state, const QDockWidget& dock) {
    QByteArray name;
    QDataStream stream(&name, QIODevice::WriteOnly);
    stream << dock.objectName();
    return state.contains(name);
}

} // namespace

bool isOnLowScreen(const QWidget& window) {
    return window.screen()->availableSize().height() < 640;
}

DockLayout::DockLayout(QMainWindow& window)
    : m_window(window), m_toolBar(new QToolBar(&window)), m_state(QSettings().value(layoutKey).toByteArray()) {
    m_toolBar->setObjectName("editorToolBar");
    m_toolBar->setIconSize({24, 24});
    prepareIcons(m_toolBar->iconSize() * m_toolBar->devicePixelRatio());
    m_toolBar->setMovable(false);
    tintOverflowArrow(*m_toolBar);
    window.addToolBar(m_toolBar);
    window.installEventFilter(this);
    keepTranslated(m_toolBar, [this] { m_toolBar->setWindowTitle(toText(phrase("Editor", "Tool Bar"))); });
    showAll(false);
}

DockLayout::~DockLayout() {
    m_window.removeEventFilter(this);
    for (const QPointer<QDockWidget>& dock : std::as_const(m_docks))
        delete dock;
    delete m_toolBar;
}

QDockWidget* DockLayout::addDock(const QString& id, const Phrase& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(&m_window);
    dock->setObjectName(id);
    const bool needsScroller = isOnLowScreen(m_window) && !panel->inherits("QAbstractScrollArea");
    dock->setWidget(needsScroller ? new PanelScroller(panel) : panel);
    keepTranslated(dock, [dock, title] { dock->setWindowTitle(toText(title)); });
    m_docks.append(dock);
    m_window.addDockWidget(area, dock);
    dock->setVisible(m_active);
    dock->toggleViewAction()->setEnabled(m_active);
    if (m_active)
        m_window.restoreDockWidget(dock);
    return dock;
}

/// The window makes its panels' tab bars as it needs them, and newer Qts give a screen reader no name for them.
bool DockLayout::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::ChildPolished || event->type() == QEvent::LanguageChange)
        for (QTabBar* tabs : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
            tabs->setAccessibleName(toText(phrase("Editor", "Panels")));
    return false;
}

void DockLayout::reset() {
    arrange(m_default);
}

void DockLayout::setActive(bool active) {
    if (active == m_active)
        return;
    m_active = active;
    if (active) {
        arrange(m_state);
    } else {
        m_state = m_window.saveState();
        showAll(false);
    }
}

void DockLayout::save() const {
    QSettings().setValue(layoutKey, m_active ? m_window.saveState() : m_state);
}

void DockLayout::arrange(const QByteArray& state) {
    // Before they show, or the window would grow to hold them above each other.
    QDockWidget* front = m_default.isEmpty() && isOnLowScreen(m_window) ? joinAsTabs(Qt::RightDockWidgetArea) : nullptr;
    // A dock that the state does not know is left showing.
    showAll(true);
    if (front != nullptr) {
        m_window.layout()->activate();
        front->raise();
    }
    if (m_default.isEmpty()) {
        for (const QPointer<QDockWidget>& dock : std::as_const(m_docks))
            m_window.resizeDocks({dock}, {dock->sizeHint().height()}, Qt::Vertical);
        m_default = m_window.saveState();
    }
    // Sizes are restored into the room that there is, so the bars must have taken theirs.
    m_window.layout()->activate();
    // Those that a state from an earlier release does not know would stand above each other, and not fit.
    QList<std::pair<QDockWidget*, QDockWidget*>> newTabs;
    for (const QPointer<QDockWidget>& dock : std::as_const(m_docks))
        for (QDockWidget* partner : m_window.tabifiedDockWidgets(dock))
            if (!isNamedIn(state, *dock) && isNamedIn(state, *partner))
                newTabs.emplaceBack(partner, dock);
    for (const auto& [partner, dock] : std::as_const(newTabs))
        dock->hide();
    m_window.restoreState(state);
    for (const auto& [partner, dock] : std::as_const(newTabs)) {
        m_window.tabifyDockWidget(partner, dock);
        dock->show();
        partner->raise();
    }
}

QDockWidget* DockLayout::joinAsTabs(Qt::DockWidgetArea area) {
    // Side by side their names would be cut short.
    m_window.setTabPosition(area, QTabWidget::East);
    QDockWidget* last = nullptr;
    for (const QPointer<QDockWidget>& dock : std::as_const(m_docks)) {
        if (m_window.dockWidgetArea(dock) != area)
            continue;
        if (last != nullptr) {
            // Newer Qts leave a panel that is a tab already where it is.
            m_window.addDockWidget(area, dock);
            m_window.tabifyDockWidget(last, dock);
        }
        last = dock;
    }
    return last;
}

void DockLayout::showAll(bool shown) {
    m_toolBar->setVisible(shown);
    m_toolBar->toggleViewAction()->setEnabled(shown);
    for (const QPointer<QDockWidget>& dock : std::as_const(m_docks)) {
        dock->setVisible(shown);
        dock->toggleViewAction()->setEnabled(shown);
    }
}

} // namespace sortie
