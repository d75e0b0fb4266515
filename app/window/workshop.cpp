#include "app/window/workshop.h"

#include "app/dialogs/seed_dialog.h"
#include "app/dialogs/show_errors.h"
#include "app/window/arcade.h"
#include "editor/check/flight_check_ui.h"
#include "editor/sets/set_storage.h"
#include "editor/view/canvas.h"
#include "editor/view/editor.h"
#include "editor/view/notice.h"
#include "game/files/file_path.h"
#include "game/files/replay_file.h"

#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QSessionManager>
#include <QStatusBar>

namespace sortie {

Workshop::Workshop(QMainWindow& window, Arcade& arcade, OpenAnother openAnother)
    : m_window(window), m_arcade(arcade), m_prompts(&window), m_storage(m_document, m_prompts),
      m_commands(window, CommandSet::Scope::Everywhere),
      // Until the editor has been shown there is no level of the user's to write.
      m_file(m_commands, m_storage, [this] { return m_editor != nullptr; }), m_sets(window, *this, arcade),
      m_openAnother(std::move(openAnother)) {
    const auto generate = [this] {
        if (std::optional<Level> level = askForGeneratedLevel(&m_window))
            m_storage.startFrom(std::move(*level));
    };
    m_file.menu->insertAction(
        m_file.open, m_commands.add(nullptr, "newFromSeed", phrase("FileActions", "New from See&d…"), {}, generate));
    m_file.menu->insertAction(m_file.open, m_commands.add(nullptr, "newWindow", phrase("FileActions", "New &Window"),
                                                          {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                                                          [this] { emit m_openAnother().wanted(); }));
    m_file.menu->insertMenu(m_file.endOfOpening, m_sets.menu());
    m_file.menu->insertAction(m_file.endOfOpening,
                              m_commands.add(nullptr, "recover", phrase("FileActions", "Reco&ver Unsaved Work"), {},
                                             [this] { recoverOnRequest(); }));

    connect(&m_storage, &LevelStorage::opened, this, &Workshop::wanted);
    connect(&m_storage, &LevelStorage::opened, this, [this] { m_playedLevel.reset(); });
    connect(&m_storage, &LevelStorage::setChosen, &m_sets, &SetDesk::open);
    connect(&m_storage, &LevelStorage::replayChosen, this, &Workshop::showReplay);
    connect(&m_storage, &LevelStorage::nameChanged, this, &Workshop::titleChanged);
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this](QSessionManager& session) {
        if (!m_storage.prepareForLogout(m_document.isModified() && session.allowsInteraction()) ||
            (m_sets.isModified() && session.allowsInteraction() && !m_sets.confirmDiscard()))
            session.cancel();
        session.release();
    });
    // For as long as the storage lives, since the title has its name in it.
    connect(&m_document, &Document::modifiedChanged, &m_storage, [this] { emit titleChanged(); });
}

Workshop::~Workshop() {
    // The editor ends its stroke as it goes, when the window that would hear of that is half gone.
    blockSignals(true);
}

QString Workshop::title() const {
    return m_storage.displayName() + (m_document.isModified() ? "*" : "");
}

QWidget* Workshop::page(QAction* nextMenu, QAction* leaveAction) {
    if (m_editor)
        return m_editor->page();

    m_editor = std::make_unique<Editor>(m_document, m_window);
    m_commands.refresh();
    m_flightCheck = std::make_unique<FlightCheck>(m_document, *m_editor);
    m_editor->addToolBarActions({leaveAction});
    m_editor->addToolBarActions({m_file.startNew, m_file.open, m_file.save, m_file.exportAgain});
    for (QMenu* menu : editorMenus())
        m_window.menuBar()->insertMenu(nextMenu, menu);

    connect(&m_storage, &LevelStorage::opened, m_editor.get(), &Editor::goToStart);
    connect(m_editor.get(), &Editor::testFlightRequested, &m_arcade, &Arcade::testFly);
    connect(m_flightCheck.get(), &FlightCheck::watchRequested, &m_arcade, &Arcade::watchForEditor);
    connect(&m_storage, &LevelStorage::notice, this, [this](const QString& text) {
        if (m_editor->page()->isVisible())
            showNotice(*m_window.statusBar(), text);
    });
    connect(&m_storage, &LevelStorage::opened, m_window.statusBar(), &QStatusBar::clearMessage);
    connect(&m_arcade, &Arcade::returnedToEditor, this, [this](const Replay* testFlight) {
        if (testFlight != nullptr && testFlight->ticks() > 0)
            m_editor->showFlight(flight::logFlight(*testFlight));
        emit wanted();
    });
    return m_editor->page();
}

QList<QMenu*> Workshop::editorMenus() const {
    return {m_editor->editMenu(), m_editor->viewMenu(), m_editor->levelMenu()};
}

void Workshop::setActive(bool active) {
    m_editor->setActive(active);
    m_flightCheck->setActive(active);
    m_sets.setActive(active);
    for (QMenu* menu : editorMenus())
        menu->menuAction()->setVisible(active);
}

void Workshop::showReplay(const QString& path) {
    const bool editing = m_editor && m_editor->page()->isVisible();
    Replay replay;
    std::optional<flight::FlightLog> log;
    const auto read = [&] {
        replay = readReplayFile(path);
        if (replay.setup.level)
            log = flight::logFlight(replay);
    };
    if (editing && !readingFiles(&m_window, Arcade::tr("The replay cannot be shown."), read))
        return;
    if (!log)
        return m_arcade.watchOrExplain(path);
    m_editor->showFlight(std::move(*log));
    if (*replay.setup.level != m_document.level())
        m_window.statusBar()->showMessage(tr("That replay was flown on another level, or another version of this one."),
                                          8000);
    else if (const std::optional<Outcome>& result = replay.result)
        m_window.statusBar()->showMessage((result->cleared ? tr("Cleared. Score: %1. Ships lost: %2.")
                                                           : tr("Not cleared. Score: %1. Ships lost: %2."))
                                              .arg(result->score)
                                              .arg(result->deaths),
                                          20'000);
}

void Workshop::followPlay(const PlaceInPlay& place) {
    const bool isFile = !isResource(place.path) && isPlainFile(place.path);
    const bool isOpen = (m_playedLevel && *m_playedLevel == *place.level) ||
                        (isFile ? isSameFile(place.path, m_storage.path()) : m_document.level() == *place.level);
    if (!isOpen && m_document.isModified()) {
        using Answer = StorageUser::Answer;
        if (m_prompts.ask(tr("Open the level that you were playing?"),
                          tr("This window has unsaved changes to “%1”.").arg(m_storage.displayName()),
                          {{Answer::Yes, tr("Open in a New &Window")}, {Answer::Cancel, tr("&Keep Editing")}}) ==
            Answer::Yes)
            m_openAnother().followPlay(place);
        return;
    }
    if (!isOpen && !(isFile ? m_storage.open(place.path, place.encoding) : m_storage.startFrom(*place.level)))
        return;
    emit wanted();
    m_playedLevel = place.level;
    if (place.cell)
        m_editor->goToCell(*place.cell);
}

void Workshop::offerRecovery() {
    m_storage.offerRecovery([this]() -> LevelStorage& { return m_openAnother().storage(); });
    m_sets.offerRecovery([this]() -> SetDesk& { return m_openAnother().sets(); });
}

void Workshop::recoverOnRequest() {
    if (RecoverySlot::abandoned().empty() && !SetStorage::hasAbandonedWork())
        m_prompts.showError(tr("There is no unsaved work to recover."),
                            tr("A copy is left only when Sortie ends without asking about a changed level."));
    else
        offerRecovery();
}

bool Workshop::close() {
    // A shape that is still being drawn is work to be asked about too.
    if (m_editor)
        m_editor->canvas().toolbox().release();
    if (!m_sets.confirmDiscard() || !m_storage.confirmDiscard())
        return false;
    if (m_editor)
        m_editor->saveLayout();
    return true;
}

} // namespace sortie
