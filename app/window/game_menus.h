#pragma once

#include "app/window/arcade.h"

#include <QMenu>

class QMainWindow;
class QToolBar;

namespace sortie {

/// The Game and Help menus, and the tool bar above a game.
class GameMenus : public QObject {
    Q_OBJECT

public:
    GameMenus(QMainWindow& window, Arcade& arcade, GameHost& host, PreferenceStore& preferences);

    QMenu* gameMenu() const { return m_gameMenu; }
    QMenu* helpMenu() const { return m_helpMenu; }
    void fillToolBar(QToolBar& toolBar, QAction* editorAction) const;
    /// For those without a mouse.
    void popUpGameMenu() const;

private:
    QAction* add(QMenu* menu, const char* name, std::function<QString()> text, const QKeySequence& shortcut,
                 std::function<void()> run);
    void addPlayActions();
    void addGameActions();
    void addSettingsActions();
    void addHelpActions();
    void addSwitch(const char* name, std::function<QString()> text, const QKeySequence& shortcut,
                   bool HostOptions::* option);
    void askForLevel();

    QMainWindow& m_window;
    Arcade& m_arcade;
    GameHost& m_host;
    PreferenceStore& m_preferences;
    QMenu* m_gameMenu;
    QMenu* m_helpMenu;
};

} // namespace sortie
