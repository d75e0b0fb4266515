#include "app/window/game_menus.h"

#include "app/dialogs/choosers.h"
#include "app/dialogs/help_dialog.h"
#include "app/dialogs/seed_dialog.h"
#include "app/dialogs/settings_dialog.h"
#include "app/dialogs/show_errors.h"
#include "editor/storage/file_dialog.h"
#include "editor/storage/recent_files.h"
#include "game/catalog.h"
#include "game/desktop/text/translation.h"
#include "game/files/replay_file.h"
#include "game/scramble/rules/scramble.h"
#include "game/scramble/scenery/screen.h"

#include <QDateTime>
#include <QMainWindow>
#include <QToolBar>

namespace sortie {

GameMenus::GameMenus(QMainWindow& window, Arcade& arcade, GameHost& host, PreferenceStore& preferences)
    : m_window(window), m_arcade(arcade), m_host(host), m_preferences(preferences),
      m_commands(window, CommandSet::Scope::Everywhere), m_gameMenu(m_commands.addMenu(phrase("GameMenus", "&Game"))),
      m_helpMenu(m_commands.addMenu(phrase("GameMenus", "&Help"))) {
    addPlayActions();
    m_gameMenu->addSeparator();
    addGameActions();
    m_gameMenu->addSeparator();
    addSettingsActions();
    addHelpActions();
    connect(&m_host, &GameHost::changed, &m_commands, &CommandSet::refresh);
    connect(&m_preferences, &PreferenceStore::changed, &m_commands, &CommandSet::refresh);
    m_commands.refresh();
}

void GameMenus::addPlayActions() {
    m_commands.add(m_gameMenu, "newGame", phrase("GameMenus", "&New Game"), {}, [this] { m_arcade.start(); });
    const auto togglePause = [this] { m_host.setPaused(!m_host.isPaused()); };
    m_pause = m_commands.add(m_gameMenu, "pause", phrase("GameMenus", "&Pause"), {}, togglePause)
                  .enabledIf([this] { return m_host.state().canPause(); })
                  .checkedIf([this] { return m_host.isPaused(); });
    m_levels = m_commands.add(m_gameMenu, "chooseLevel", phrase("GameMenus", "&Levels…"),
                              {Qt::CTRL | Qt::SHIFT | Qt::Key_L}, [this] { askForLevel(); });

    QMenu* practice = m_commands.addMenu(phrase("GameMenus", "Practise from S&tage"), m_gameMenu, [this](QMenu& menu) {
        for (const int marker : m_arcade.markers())
            menu.addAction(tr("Stage %1").arg(marker), this, [=, this] { m_arcade.start(marker); });
    });
    practice->setObjectName("practice");
    m_commands.adopt(practice->menuAction()).enabledIf([this] { return m_arcade.game().usesLevel; });
    m_scores = m_commands.add(m_gameMenu, "highScores", phrase("GameMenus", "&High Scores…"), {},
                              [this] { m_arcade.showScores(); });
    m_commands.add(m_gameMenu, "openReplay", phrase("GameMenus", "&Open Replay…"), {}, [this] { openReplay(); });
    m_commands.add(m_gameMenu, "saveReplay", phrase("GameMenus", "Save &Replay…"), {}, [this] { saveReplay(); })
        .enabledIf([this] { return m_host.session() != nullptr; });
}

void GameMenus::addGameActions() {
    m_games = m_commands.add(m_gameMenu, "chooseGame", phrase("GameMenus", "&Games…"), {Qt::Key_F3}, [this] {
        if (const GameInfo* game = chooseGame(m_arcade.game(), &m_window))
            m_arcade.showGame(*game);
    });
    int number = 0;
    for (const GameInfo* game : allGames())
        m_commands.add(m_gameMenu, std::string(game->id).c_str(), game->title, {QString("Ctrl+%1").arg(++number)},
                       [=, this] { m_arcade.showGame(*game); });
}

void GameMenus::addSettingsActions() {
    addSwitch("mute", phrase("GameMenus", "&Mute"), {Qt::CTRL | Qt::Key_M}, &HostOptions::muted);
    addSwitch("showButtons", phrase("GameMenus", "On-screen &Buttons"), {}, &HostOptions::screenButtons);
    m_settings =
        m_commands.add(m_gameMenu, "settings", phrase("GameMenus", "&Settings…"), {Qt::CTRL | Qt::Key_Comma}, [this] {
            SettingsDialog dialog(m_preferences, &m_window);
            connect(&dialog, &SettingsDialog::testSoundRequested, this,
                    [this] { m_host.playTestSound(*allGames().front()); });
            dialog.exec();
        });
}

void GameMenus::addSwitch(const char* name, const Phrase& text, const QList<QKeySequence>& keys,
                          bool HostOptions::* option) {
    const auto isOn = [=, this] { return m_preferences.get().host.*option; };
    const auto toggle = [=, this] { m_preferences.change([&](Preferences& p) { p.host.*option = !isOn(); }); };
    m_commands.add(m_gameMenu, name, text, keys, toggle).checkedIf(isOn);
}

void GameMenus::addHelpActions() {
    const auto showHelp = [this](HelpDialog::Page page) {
        delete m_window.findChild<HelpDialog*>();
        auto* dialog = new HelpDialog(m_preferences.get().host.keys, page, &m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    };
    m_commands.add(m_helpMenu, "helpControls", phrase("GameMenus", "&Controls"), {Qt::Key_F1},
                   [=] { showHelp(HelpDialog::Page::Controls); });
    m_commands.add(m_helpMenu, "helpFirstLevel", phrase("GameMenus", "Your &First Level"), {},
                   [=] { showHelp(HelpDialog::Page::FirstLevel); });
    m_commands.add(m_helpMenu, "about", phrase("GameMenus", "&About Sortie"), {},
                   [this] { HelpDialog::showAbout(&m_window); });
}

void GameMenus::askForLevel() {
    const std::optional<QString> path = chooseLevel(m_arcade.levelPath(), recentLevelFiles(), &m_window);
    if (!path)
        return;
    if (!path->isEmpty()) {
        m_arcade.chooseOrExplain(*path);
    } else if (std::optional<Level> level = askForGeneratedLevel(&m_window)) {
        m_arcade.useLevel(std::move(*level), phrase("Arcade", "Random course"));
        m_arcade.showGame(scramble::info());
    }
}

void GameMenus::openReplay() {
    QFileDialog dialog(&m_window, tr("Open a replay"), {}, tr("Replays (*.json)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    if (const QString path = askForFile(dialog); !path.isEmpty())
        m_arcade.watchOrExplain(path);
}

void GameMenus::saveReplay() {
    m_host.setPaused(true);
    const Replay replay = m_host.session()->recording();
    QFileDialog dialog(&m_window, tr("Save the replay"), {}, tr("Replays (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    dialog.selectFile(QString::fromStdString(replay.game) + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmm") +
                      ".json");
    if (const QString path = askForFile(dialog); !path.isEmpty())
        showingErrors(&m_window, tr("The replay was not saved."), [&] { writeReplayFile(path, replay); });
}

void GameMenus::fillToolBar(QToolBar& toolBar, QAction* editorAction) const {
    addGroups(toolBar, {{m_games, m_levels, m_scores, m_settings}, {editorAction}, {m_pause}});
}

} // namespace sortie
