#include "app/window/workshop.h"

#include "app/dialogs/seed_dialog.h"
#include "app/window/arcade.h"
#include "app/window/make_action.h"
#include "editor/check/flight_check_ui.h"
#include "editor/view/editor.h"
#include "editor/view/editor_icon.h"
#include "game/desktop/text/translation.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>

namespace sortie {

Workshop::Workshop(QMainWindow& window, Arcade& arcade)
    : m_window(window), m_arcade(arcade), m_storage(m_document, &window), m_fileMenu(new QMenu(&window)) {
    QList<QAction*> actions = m_storage.fileActions();
    actions.insert(1, makeAction(
                          window, "newFromSeed", [] { return tr("New from See&d…"); }, {},
                          [this] {
                              if (std::optional<Level> level = askForGeneratedLevel(&m_window))
                                  m_storage.startFrom(std::move(*level));
                          }));
    m_fileMenu->addActions(actions);
    for (QAction* action : m_storage.toolBarActions())
        action->setIcon(editorIcon(action->objectName()));
    window.addActions(actions);
    enableWriting(false);
    keepTranslated(this, [this] { m_fileMenu->setTitle(tr("&File")); });

    connect(&m_storage, &LevelStorage::opened, this, &Workshop::wanted);
    connect(&m_storage, &LevelStorage::nameChanged, this, &Workshop::titleChanged);
    connect(&m_document, &Document::modifiedChanged, this, &Workshop::titleChanged);
}

Workshop::~Workshop() {
    // The undo stack reports a last change as it goes.
    m_document.disconnect(this);
}

QString Workshop::title() const {
    return m_storage.displayName() + (m_document.isModified() ? "*" : "");
}

QWidget* Workshop::page(QAction* nextMenu, QAction* leaveAction) {
    if (m_editor)
        return m_editor->page();

    m_editor = std::make_unique<Editor>(m_document, m_window);
    enableWriting(true);
    m_flightCheck = std::make_unique<FlightCheck>(m_document, *m_editor);
    m_editor->addToolBarActions({leaveAction});
    m_editor->addToolBarActions(m_storage.toolBarActions());
    for (QMenu* menu : editorMenus())
        m_window.menuBar()->insertMenu(nextMenu, menu);

    connect(&m_storage, &LevelStorage::opened, m_editor.get(), &Editor::goToStart);
    connect(m_editor.get(), &Editor::testFlightRequested, &m_arcade, &Arcade::testFly);
    connect(m_flightCheck.get(), &FlightCheck::watchRequested, &m_arcade, &Arcade::watchForEditor);
    connect(&m_storage, &LevelStorage::notice, this, [this](const QString& text) {
        if (m_editor->page()->isVisible())
            m_window.statusBar()->showMessage(text, 8000);
    });
    connect(&m_storage, &LevelStorage::opened, m_window.statusBar(), &QStatusBar::clearMessage);
    connect(&m_arcade, &Arcade::returnedToEditor, this,
            [this](const std::vector<Point>& path, const std::vector<Point>& crashes) {
                if (!path.empty())
                    m_editor->showFlight(path, crashes);
                emit wanted();
            });
    return m_editor->page();
}

/// Until the editor has been shown there is no level of the user's to write.
void Workshop::enableWriting(bool enabled) {
    for (QAction* action : m_storage.fileActions())
        if (action->objectName().startsWith("save") || action->objectName().startsWith("export"))
            action->setEnabled(enabled);
}

QList<QMenu*> Workshop::editorMenus() const {
    return {m_editor->editMenu(), m_editor->viewMenu(), m_editor->levelMenu()};
}

void Workshop::setActive(bool active) {
    m_editor->setActive(active);
    m_flightCheck->setActive(active);
    for (QMenu* menu : editorMenus())
        menu->menuAction()->setVisible(active);
}

bool Workshop::close() {
    if (!m_storage.confirmDiscard())
        return false;
    if (m_editor)
        m_editor->saveLayout();
    return true;
}

} // namespace sortie
