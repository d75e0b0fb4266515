#include "editor/sets/set_window.h"

#include "editor/sets/set_list.h"
#include "editor/storage/file_dialog.h"
#include "editor/storage/recent_files.h"
#include "editor/storage/set_pages.h"
#include "editor/view/editor_icon.h"
#include "editor/view/form_parts.h"
#include "editor/view/notice.h"
#include "game/desktop/text/translation.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QMenuBar>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace sortie {

SetWindow::SetWindow(QWidget* parent)
    : QMainWindow(parent), m_storage(m_document, m_prompts, [this](const QString& path) { return askForPath(path); }),
      m_list(new SetList) {
    setCentralWidget(new QWidget);
    auto* form = new QFormLayout(centralWidget());
    form->setContentsMargins(8, 8, 8, 0);
    addField(*form, "setName", phrase("SetWindow", "Name"), &LevelSet::name);
    addField(*form, "setAuthor", phrase("SetWindow", "Author"), &LevelSet::author);
    form->addRow(m_list);
    setContextMenuPolicy(Qt::NoContextMenu);
    addCommands();
    m_list->setFocus();
    resize(620, 380);

    connect(&m_document, &SetDocument::changed, this, &SetWindow::refresh);
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, this, &SetWindow::refresh);
    connect(&m_storage, &SetStorage::nameChanged, this, &SetWindow::refresh);
    connect(&m_storage, &SetStorage::notice, statusBar(),
            [this](const QString& text) { showNotice(*statusBar(), text); });
    // Findings can come faster than the list can show them.
    auto* relist = new QTimer(this);
    relist->setSingleShot(true);
    connect(relist, &QTimer::timeout, this, [this] { m_list->showLevels(m_document.set().levels, m_survey); });
    connect(&m_survey, &SetSurvey::found, relist, [relist] {
        if (!relist->isActive())
            relist->start(50);
    });
    connect(m_list, &SetList::currentItemChanged, &m_commands, &CommandSet::refresh);
    connect(m_list, &SetList::dragged, this, &SetWindow::moveLevel);
    // Later, since an error shown during the drop would hold up the program that the files came from.
    connect(m_list, &SetList::filesDropped, this, &SetWindow::insertLevels, Qt::QueuedConnection);
    keepTranslated(this, [this] { refresh(); });
}

SetWindow::~SetWindow() {
    // The list and the fields send signals as they go, which must not reach members that are gone.
    delete takeCentralWidget();
}

void SetWindow::addField(QFormLayout& form, const char* id, const Phrase& label, QString LevelSet::* field) {
    auto* line = new QLineEdit;
    line->setObjectName(id);
    line->setMaxLength(200);
    explainLengthLimit(line);
    form.addRow(captionFor(line, label), line);
    connect(line, &QLineEdit::textEdited, this, [this, field](const QString& text) { m_document.type(field, text); });
    connect(line, &QLineEdit::editingFinished, &m_document, &SetDocument::endTyping);
    connect(&m_document, &SetDocument::changed, line, [this, line, field] {
        if (line->text().trimmed() != m_document.set().*field)
            line->setText(m_document.set().*field);
    });
}

void SetWindow::addCommands() {
    CommandSet& set = m_commands;
    QUndoStack& history = m_document.undoStack();
    const auto hasRow = [this] { return m_list->currentRow() >= 0; };
    const auto withIcon = [](QAction* action, const char* icon) {
        action->setIcon(editorIcon(icon));
        return action;
    };

    QMenu* file = set.addMenu(phrase("SetWindow", "&Set"));
    QAction* save =
        set.add(file, "set-save", phrase("SetWindow", "&Save"), {QKeySequence::Save}, [this] { m_storage.save(); });
    set.add(file, "set-save-as", phrase("SetWindow", "Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
            [this] { m_storage.saveAs(); });
    QAction* page = set.add(file, "set-export", phrase("SetWindow", "&Export as a Playable Page…"),
                            {Qt::CTRL | Qt::Key_E}, [this] { emit pageWanted(); })
                        .enabledIf([this] { return levelCount() > 0; });
    QAction* play =
        set.add(file, "set-play", phrase("SetWindow", "&Play"), {Qt::Key_F5}, [this] { emit playWanted(0); })
            .enabledIf([this] { return levelCount() > 0; });
    set.add(file, "set-play-here", phrase("SetWindow", "Play from This &Level"), {Qt::SHIFT | Qt::Key_F5},
            [this] { emit playWanted(m_list->currentRow()); })
        .enabledIf(hasRow);
    file->addSeparator();
    set.add(file, "set-hide", phrase("SetWindow", "&Hide"), {Qt::CTRL | Qt::Key_W}, [this] { hide(); });

    QMenu* edit = set.addMenu(phrase("SetWindow", "&Edit"));
    QAction* undo =
        set.add(edit, "set-undo", phrase("SetWindow", "&Undo"), {QKeySequence::Undo}, [&] { history.undo(); })
            .enabledIf([&] { return history.canUndo(); });
    QAction* redo = set.add(edit, "set-redo", phrase("SetWindow", "&Redo"),
                            {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, [&] { history.redo(); })
                        .enabledIf([&] { return history.canRedo(); });
    edit->addSeparator();
    QAction* add =
        set.add(edit, "set-add", phrase("SetWindow", "&Add Files…"), {Qt::Key_Insert}, [this] { askForLevels(); });
    QAction* addEdited = set.add(edit, "set-add-edited", phrase("SetWindow", "Add the &Edited Level"), {},
                                 [this] { emit editedLevelWanted(); });
    QAction* open = set.add(edit, "set-open-level", phrase("SetWindow", "&Open in the Editor"), {},
                            [this] { emit openLevelWanted(m_document.set().levels[m_list->currentRow()]); })
                        .enabledIf(hasRow);
    QAction* up = set.add(edit, "set-up", phrase("SetWindow", "Move U&p"), {Qt::ALT | Qt::Key_Up},
                          [this] { moveLevel(m_list->currentRow(), m_list->currentRow() - 1); })
                      .enabledIf([this] { return m_list->currentRow() > 0; });
    QAction* down = set.add(edit, "set-down", phrase("SetWindow", "Move &Down"), {Qt::ALT | Qt::Key_Down},
                            [this] { moveLevel(m_list->currentRow(), m_list->currentRow() + 1); })
                        .enabledIf([=, this] { return hasRow() && m_list->currentRow() + 1 < levelCount(); });
    QAction* remove = set.add(edit, "set-remove", phrase("SetWindow", "Re&move from the Set"), {Qt::Key_Delete},
                              [this] { m_document.remove(m_list->currentRow()); })
                          .enabledIf(hasRow);
    connect(m_list, &SetList::itemActivated, open, &QAction::trigger);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({withIcon(open, "open"), up, down, remove});

    menuBar()->addMenu(file);
    menuBar()->addMenu(edit);
    QToolBar* bar = addToolBar(QString());
    bar->setMovable(false);
    tintOverflowArrow(*bar);
    addGroups(*bar, {{withIcon(save, "save"), withIcon(undo, "undo"), withIcon(redo, "redo")},
                     {add, addEdited},
                     {up, down, remove},
                     {withIcon(play, "fly"), withIcon(page, "export")}});
    for (QAction* action : {add, play})
        static_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    set.setActive(true);
}

void SetWindow::insertLevels(int before, const QStringList& paths) {
    try {
        before = std::min(before, levelCount());
        m_document.insert(before, paths);
        m_list->setCurrentRow(std::min(before, levelCount() - 1));
    } catch (const FileError& error) {
        m_prompts.showError(tr("Nothing was added."), error.message());
    }
}

void SetWindow::appendLevels(const QStringList& paths) {
    insertLevels(levelCount(), paths);
}

void SetWindow::exportPage(const std::function<Level(const QString&)>& read) {
    if (const QString page = exportSetAsking(m_prompts, LevelSet(m_document.set()), m_storage.path(), read);
        !page.isEmpty())
        statusBar()->showMessage(
            tr("Exported “%1”. Send that one file; any browser plays it.").arg(QFileInfo(page).fileName()));
}

void SetWindow::moveLevel(int from, int to) {
    m_document.move(from, to);
    m_list->setCurrentRow(to);
}

void SetWindow::askForLevels() {
    QFileDialog dialog(this, tr("Add Levels"), workingFolder(m_storage.path()));
    dialog.setNameFilters({tr("Levels") + " (*.js *.txt *.tmx *.html)", tr("All files") + " (*)"});
    dialog.setFileMode(QFileDialog::ExistingFiles);
    if (!askForFile(dialog).isEmpty())
        appendLevels(dialog.selectedFiles());
}

QString SetWindow::askForPath(const QString& suggestion) {
    QFileDialog dialog(this, tr("Save Set As"), QFileInfo(suggestion).path(), tr("Sets") + " (*.sortie)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("sortie");
    dialog.selectFile(QFileInfo(suggestion).fileName());
    return askForFile(dialog);
}

void SetWindow::refresh() {
    m_survey.follow(isVisible() ? m_document.set().levels : QStringList());
    m_list->showLevels(m_document.set().levels, m_survey);
    m_commands.refresh();
    setWindowTitle(m_storage.displayName().replace("[*]", "[*][*]") + (m_document.isModified() ? "*" : "") +
                   " – Sortie");
}

void SetWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    refresh();
}

void SetWindow::hideEvent(QHideEvent* event) {
    QMainWindow::hideEvent(event);
    m_survey.follow({});
}

} // namespace sortie
