#include "editor/view/dock_layout.h"

#include "game/desktop/text/translation.h"

#include <QAction>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QSettings>
#include <QToolBar>

namespace sortie {
namespace {

constexpr auto layoutKey = "editor/layout";

} // namespace

DockLayout::DockLayout(QMainWindow& window)
    : m_window(window), m_toolBar(new QToolBar(&window)), m_state(QSettings().value(layoutKey).toByteArray()) {
    m_toolBar->setObjectName("editorToolBar");
    m_toolBar->setIconSize({24, 24});
    m_toolBar->setMovable(false);
    window.addToolBar(m_toolBar);
    keepTranslated(m_toolBar, [this] { m_toolBar->setWindowTitle(toText(phrase("Editor", "Tool Bar"))); });
    showAll(false);
}

DockLayout::~DockLayout() {
    for (const QPointer<QDockWidget>& dock : std::as_const(m_docks))
        delete dock;
    delete m_toolBar;
}

QDockWidget* DockLayout::addDock(const QString& id, const Phrase& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(&m_window);
    dock->setObjectName(id);
    dock->setWidget(panel);
    keepTranslated(dock, [dock, title] { dock->setWindowTitle(toText(title)); });
    m_docks.append(dock);
    m_window.addDockWidget(area, dock);
    dock->setVisible(m_active);
    dock->toggleViewAction()->setEnabled(m_active);
    if (m_active)
        m_window.restoreDockWidget(dock);
    return dock;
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
    // A dock that the state does not know is left showing.
    showAll(true);
    if (m_default.isEmpty()) {
        for (const QPointer<QDockWidget>& dock : std::as_const(m_docks))
            m_window.resizeDocks({dock}, {dock->sizeHint().height()}, Qt::Vertical);
        m_default = m_window.saveState();
    }
    // Sizes are restored into the room that there is, so the bars must have taken theirs.
    m_window.layout()->activate();
    m_window.restoreState(state);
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
