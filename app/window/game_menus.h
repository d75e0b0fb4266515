#pragma once

#include "app/window/arcade.h"
#include "editor/view/command_set.h"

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

private:
    void addPlayActions();
    void addGameActions();
    void addSettingsActions();
    void addHelpActions();
    void addSwitch(const char* name, const Phrase& text, const QList<QKeySequence>& keys, bool HostOptions::* option);
    void askForLevel();
    void openReplay();
    void saveReplay();

    QMainWindow& m_window;
    Arcade& m_arcade;
    GameHost& m_host;
    PreferenceStore& m_preferences;
    CommandSet m_commands;
    QMenu* m_gameMenu;
    QMenu* m_helpMenu;
    QAction *m_games, *m_levels, *m_scores, *m_settings, *m_pause;
};

} // namespace sortie
