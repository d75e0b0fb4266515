#pragma once

#include "app/window/arcade.h"
#include "app/window/controller_router.h"
#include "app/window/front_menus.h"
#include "app/window/game_menus.h"
#include "game/desktop/devices/keyboard.h"

#include <QMainWindow>

class QShortcut;
class QStackedWidget;
class QToolBar;

namespace sortie {

class Workshop;

/// A window: it shows either the game or the editor, and wires the two together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(PreferenceStore& preferences);
    ~MainWindow() override;

    Arcade& arcade() { return m_arcade; }
    GameHost& host() { return *m_host; }
    Workshop& workshop() { return *m_workshop; }
    Controllers& controllers() { return m_router.controllers(); }

    /// Every window that is open.
    static QList<MainWindow*> all();
    /// It deletes itself when it is closed.
    MainWindow& openAnother();

    void showEditor();
    bool isEditing() const { return m_editing; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildMenus();
    void switchPage();
    void quit();
    void applyPreferences();
    void followHost(const FlowState& state);
    void showFrame();

    std::shared_ptr<Keyboard> m_keyboard = Keyboard::shared();
    PreferenceStore& m_preferences;
    QStackedWidget* m_pages;
    QToolBar* m_gameToolBar;
    std::unique_ptr<GameHost> m_host;
    Arcade m_arcade;
    ControllerRouter m_router;
    GameMenus m_gameMenus;
    FrontMenus m_frontMenus;
    std::unique_ptr<Workshop> m_workshop;
    CommandSet m_commands{*this, CommandSet::Scope::Everywhere};
    QAction* m_switchAction = nullptr;
    QList<std::pair<QMenu*, QShortcut*>> m_menuKeys; ///< In place of those of a hidden menu bar.
    bool m_editing = false;
    bool m_isFirst = true; ///< Only its place is remembered, or the window would shrink from run to run.
};

} // namespace sortie
