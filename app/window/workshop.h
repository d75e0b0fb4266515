#pragma once

#include "app/window/set_desk.h"
#include "editor/model/document.h"
#include "editor/storage/file_actions.h"
#include "editor/storage/file_prompts.h"
#include "editor/storage/level_storage.h"

class QMainWindow;
class QMenu;

namespace sortie {

class Arcade;
class Editor;
class FlightCheck;
struct PlaceInPlay;

/// The editor's side of the window: the level, its files, and the editor itself, which is built when first shown.
class Workshop : public QObject {
    Q_OBJECT

public:
    /// Opens a window, and gives its workshop.
    using OpenAnother = std::function<Workshop&()>;

    Workshop(QMainWindow& window, Arcade& arcade, OpenAnother openAnother);
    ~Workshop() override;

    Document& document() { return m_document; }
    /// Null until the editor is first shown.
    Editor* editor() const { return m_editor.get(); }
    LevelStorage& storage() { return m_storage; }
    StorageUser& prompts() { return m_prompts; }
    SetDesk& sets() { return m_sets; }
    QMenu* fileMenu() const { return m_file.menu; }
    /// The file's name, with a star while there is unsaved work.
    QString title() const;

    /// On the first call, also puts the editor's menus before `nextMenu`, and `leaveAction` on its tool bar.
    QWidget* page(QAction* nextMenu, QAction* leaveAction);
    void setActive(bool active);
    /// Lays a Scramble replay over the level in the editor, or else has it watched. Explains any failure.
    void showReplay(const QString& path);
    /// Opens the level that was being played, at that place. Unsaved work on another stays where it is.
    void followPlay(const PlaceInPlay& place);
    /// Offers the levels and sets of windows that ended without saving them, each in a window with room for it.
    void offerRecovery();
    /// Asks about unsaved work. False if the window should stay open.
    bool close();

signals:
    /// A level was opened, or a test flight has ended.
    void wanted();
    void titleChanged();

private:
    QList<QMenu*> editorMenus() const;
    void recoverOnRequest();

    QMainWindow& m_window;
    Arcade& m_arcade;
    Document m_document;
    FilePrompts m_prompts;
    LevelStorage m_storage;
    std::unique_ptr<Editor> m_editor;
    std::unique_ptr<FlightCheck> m_flightCheck;
    CommandSet m_commands;
    FileMenu m_file;
    SetDesk m_sets;
    OpenAnother m_openAnother;
    std::shared_ptr<const Level> m_playedLevel; ///< The one that the document was opened from, if any.
};

} // namespace sortie
