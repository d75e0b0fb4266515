#pragma once

#include "app/window/arcade.h"
#include "app/window/key_page.h"
#include "app/window/level_items.h"
#include "editor/check/background_work.h"
#include "game/flow/page_stack.h"
#include "game/scramble/generator/generator.h"

class QMainWindow;

namespace sortie {

/// The pages inside the picture: all that a player needs, by keys, controller, mouse or touch, in full screen too.
class FrontMenus : public QObject {
    Q_OBJECT

public:
    FrontMenus(QMainWindow& window, Arcade& arcade, GameHost& host, PreferenceStore& preferences);

private:
    using Maker = Page (FrontMenus::*)();

    void open(Maker maker);
    void showTop();
    void stopWaiting();
    SetRun campaign();
    /// Gives an action that opens a page, or that triggers one of the window's commands by its name.
    Page::Action opening(Maker maker);
    Page::Action triggering(const char* command) const;
    std::vector<Page::Item> levelItems(const QStringList& paths);
    void playRandom(const CourseRecipe& recipe);

    Page mainPage();
    Page campaignPage();
    Page classicPage();
    Page ownPage();
    Page randomPage();
    Page gamesPage();
    Page scoresPage();
    Page optionsPage();
    Page keysPage() { return m_keys.page(); }
    Page quitPage();

    QMainWindow& m_window;
    Arcade& m_arcade;
    GameHost& m_host;
    PreferenceStore& m_preferences;
    KeyPage m_keys;
    PageStack m_open;
    std::optional<SetPlayer> m_campaign; ///< Read once while the menus are open.
    LevelItems m_levels{[this] { showTop(); }};
    int m_difficulty = 2;
    int m_length = 1;
    bool m_making = false;
    BackgroundWork m_work{QThread::NormalPriority};
};

} // namespace sortie
