#include "app/window/game_menus.h"

#include "app/dialogs/choosers.h"
#include "app/dialogs/help_dialog.h"
#include "app/dialogs/seed_dialog.h"
#include "app/dialogs/settings_dialog.h"
#include "app/dialogs/show_errors.h"
#include "app/window/make_action.h"
#include "editor/storage/level_storage.h"
#include "game/catalog.h"
#include "game/desktop/text/translation.h"
#include "game/scramble/rules/scramble.h"

#include <QMainWindow>
#include <QToolBar>

namespace sortie {

GameMenus::GameMenus(QMainWindow& window, Arcade& arcade, GameHost& host, PreferenceStore& preferences)
    : m_window(window), m_arcade(arcade), m_host(host), m_preferences(preferences), m_gameMenu(new QMenu(&window)),
      m_helpMenu(new QMenu(&window)) {
    addPlayActions();
    m_gameMenu->addSeparator();
    addGameActions();
    m_gameMenu->addSeparator();
    addSettingsActions();
    addHelpActions();
    keepTranslated(this, [this] {
        m_gameMenu->setTitle(tr("&Game"));
        m_helpMenu->setTitle(tr("&Help"));
    });
}

QAction* GameMenus::add(QMenu* menu, const char* name, std::function<QString()> text, const QKeySequence& shortcut,
                        std::function<void()> run) {
    QAction* action = makeAction(m_window, name, std::move(text), shortcut, std::move(run));
    menu->addAction(action);
    return action;
}

void GameMenus::addPlayActions() {
    add(m_gameMenu, "newGame", [] { return tr("&New Game"); }, {}, [this] { m_arcade.start(); });
    QAction* pause =
        add(m_gameMenu, "pause", [] { return tr("&Pause"); }, {}, [this] { m_host.setPaused(!m_host.isPaused()); });
    pause->setCheckable(true);
    add(
        m_gameMenu, "chooseLevel", [] { return tr("&Levels…"); }, Qt::CTRL | Qt::SHIFT | Qt::Key_L,
        [this] { askForLevel(); });

    QMenu* practice = m_gameMenu->addMenu(QString());
    practice->setObjectName("practice");
    keepTranslated(practice, [practice] { practice->setTitle(tr("Practise from S&tage")); });
    connect(practice, &QMenu::aboutToShow, this, [=, this] {
        practice->clear();
        for (const int marker : m_arcade.markers())
            practice->addAction(tr("Stage %1").arg(marker), this, [=, this] { m_arcade.start(marker); });
    });
    add(m_gameMenu, "highScores", [] { return tr("&High Scores…"); }, {}, [this] { m_arcade.showScores(); });
    add(m_gameMenu, "openReplay", [] { return tr("&Open Replay…"); }, {}, [this] { m_arcade.askToOpenReplay(); });
    QAction* save =
        add(m_gameMenu, "saveReplay", [] { return tr("Save &Replay…"); }, {}, [this] { m_arcade.askToSaveReplay(); });

    const auto follow = [=, this] {
        pause->setEnabled(m_host.scene() == GameHost::Scene::Play || m_host.scene() == GameHost::Scene::Replay);
        pause->setChecked(m_host.isPaused());
        practice->setEnabled(m_arcade.game().usesLevel);
        save->setEnabled(m_host.session() != nullptr);
    };
    connect(&m_host, &GameHost::sceneChanged, this, follow);
    follow();
}

void GameMenus::addGameActions() {
    add(
        m_gameMenu, "chooseGame", [] { return tr("&Games…"); }, Qt::Key_F3,
        [this] {
            if (const GameInfo* game = chooseGame(m_arcade.game(), &m_window))
                m_arcade.showGame(*game);
        });
    int number = 0;
    for (const GameInfo* game : allGames())
        add(
            m_gameMenu, std::string(game->id).c_str(), [game] { return toText(game->title); },
            QKeySequence(QString("Ctrl+%1").arg(++number)), [=, this] { m_arcade.showGame(*game); });
}

void GameMenus::addSettingsActions() {
    addSwitch("mute", [] { return tr("&Mute"); }, Qt::CTRL | Qt::Key_M, &HostOptions::muted);
    addSwitch("showButtons", [] { return tr("On-screen &Buttons"); }, {}, &HostOptions::screenButtons);
    add(
        m_gameMenu, "settings", [] { return tr("&Settings…"); }, Qt::CTRL | Qt::Key_Comma,
        [this] {
            SettingsDialog dialog(m_preferences, &m_window);
            connect(&dialog, &SettingsDialog::testSoundRequested, this,
                    [this] { m_host.playTestSound(*allGames().front()); });
            dialog.exec();
        });
}

void GameMenus::addSwitch(const char* name, std::function<QString()> text, const QKeySequence& shortcut,
                          bool HostOptions::* option) {
    QAction* action = add(m_gameMenu, name, std::move(text), shortcut, [=, this] {
        m_preferences.change(
            [option, on = !(m_preferences.get().host.*option)](Preferences& p) { p.host.*option = on; });
    });
    action->setCheckable(true);
    const auto follow = [=, this] { action->setChecked(m_preferences.get().host.*option); };
    connect(&m_preferences, &PreferenceStore::changed, this, follow);
    follow();
}

void GameMenus::addHelpActions() {
    const auto showHelp = [this](HelpDialog::Page page) {
        delete m_window.findChild<HelpDialog*>();
        auto* dialog = new HelpDialog(m_preferences.get().host.keys, page, &m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    };
    add(
        m_helpMenu, "helpControls", [] { return tr("&Controls"); }, Qt::Key_F1,
        [=] { showHelp(HelpDialog::Page::Controls); });
    add(
        m_helpMenu, "helpFirstLevel", [] { return tr("Your &First Level"); }, {},
        [=] { showHelp(HelpDialog::Page::FirstLevel); });
    add(m_helpMenu, "about", [] { return tr("&About Sortie"); }, {}, [this] { HelpDialog::showAbout(&m_window); });
}

void GameMenus::askForLevel() {
    const std::optional<QString> path = chooseLevel(m_arcade.levelPath(), LevelStorage::recentFiles(), &m_window);
    if (!path)
        return;
    if (path->isEmpty()) {
        std::optional<Level> level = askForGeneratedLevel(&m_window);
        if (!level)
            return;
        m_arcade.useLevel(std::move(*level), phrase("Arcade", "Random course"));
    } else {
        if (!showingErrors(&m_window, tr("The level cannot be played."), [&] { m_arcade.useLevelFile(*path); }))
            return;
        m_preferences.change([&](Preferences& p) { p.levelPath = *path; });
    }
    m_arcade.showGame(scramble::info());
}

void GameMenus::fillToolBar(QToolBar& toolBar, QAction* editorAction) const {
    for (const char* name : {"chooseGame", "chooseLevel", "highScores", "settings"})
        toolBar.addAction(m_window.findChild<QAction*>(name, Qt::FindDirectChildrenOnly));
    toolBar.addSeparator();
    toolBar.addAction(editorAction);
    toolBar.addSeparator();
    toolBar.addAction(m_window.findChild<QAction*>("pause", Qt::FindDirectChildrenOnly));
}

void GameMenus::popUpGameMenu() const {
    const QSize size = m_gameMenu->sizeHint();
    m_gameMenu->popup(m_window.geometry().center() - QPoint(size.width(), size.height()) / 2);
    m_gameMenu->setActiveAction(m_gameMenu->actions().first());
}

} // namespace sortie
