#pragma once

#include "editor/view/command_set.h"

#include <memory>

class QMainWindow;

namespace sortie {

class Arcade;
class Level;
class SetWindow;
class Workshop;

/// Joins the window of a set, which is built when first wanted, to the level editor and the game.
class SetDesk : public QObject {
    Q_OBJECT

public:
    SetDesk(QMainWindow& window, Workshop& workshop, Arcade& arcade);
    ~SetDesk() override;

    QMenu* menu() const { return m_menu; }
    /// Null until it is first wanted.
    SetWindow* setWindow() const { return m_setWindow.get(); }

    void open(const QString& path);
    /// What would replace unsaved work here goes `elsewhere`.
    void offerRecovery(const std::function<SetDesk&()>& elsewhere);
    bool isModified() const;
    /// True once any unsaved work is saved or given up.
    bool confirmDiscard();
    /// The set's window goes with the editor, and comes back after a trial of the set.
    void setActive(bool active);
    /// Keeps it from coming back, where it would cover what the user has come to see.
    void forgetTrial() { m_onTrial = false; }

private:
    SetWindow& built();
    void show();
    void openLevel(const QString& path);
    void addEditedLevel();
    /// The level that is being edited is taken as it stands, saved or not.
    std::function<Level(const QString&)> levelReader() const;
    void play(int firstLevel);

    QMainWindow& m_window;
    Workshop& m_workshop;
    Arcade& m_arcade;
    CommandSet m_commands;
    QMenu* m_menu;
    std::unique_ptr<SetWindow> m_setWindow;
    bool m_onTrial = false;
};

} // namespace sortie
