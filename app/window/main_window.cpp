#include "app/window/main_window.h"

#include "app/settings/theme.h"
#include "app/window/workshop.h"
#include "editor/storage/file_dialog.h"
#include "editor/view/editor_icon.h"
#include "game/desktop/text/action_text.h"
#include "game/desktop/text/translation.h"
#include "translations/language.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>
#include <QTimer>
#include <QToolBar>
#include <QVBoxLayout>

#include <utility>

namespace sortie {
namespace {

constexpr auto geometrySetting = "window/geometry";

/// Maximised, where the window's frame would push its foot off a low screen.
Qt::WindowState stateThatFits(const QWidget& window, int height) {
    constexpr int frameHeight = 40;
    return window.screen()->availableSize().height() < height + frameHeight ? Qt::WindowMaximized : Qt::WindowNoState;
}

void takeFirstSize(QWidget& window) {
    constexpr QSize usual(1280, 720);
    window.resize(usual.boundedTo(window.screen()->availableSize()));
    window.setWindowState(stateThatFits(window, usual.height()));
}

void toggleFullScreen(QWidget& window) {
    const Qt::WindowStates state = window.windowState() ^ Qt::WindowFullScreen;
    window.setWindowState(window.isFullScreen() ? state | stateThatFits(window, window.normalGeometry().height())
                                                : state);
}

} // namespace

MainWindow::MainWindow(PreferenceStore& preferences)
    : m_preferences(preferences), m_pages(new QStackedWidget(this)), m_gameToolBar(new QToolBar), m_host(new GameHost),
      m_arcade(*m_host, preferences), m_router(*m_host), m_gameMenus(*this, m_arcade, *m_host, preferences),
      m_frontMenus(*this, m_arcade, *m_host, preferences),
      m_workshop(
          std::make_unique<Workshop>(*this, m_arcade, [this]() -> Workshop& { return openAnother().workshop(); })) {
    auto* gamePage = new QWidget;
    auto* layout = new QVBoxLayout(gamePage);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_gameToolBar);
    layout->addWidget(m_host.get());
    m_pages->addWidget(gamePage);
    setCentralWidget(m_pages);
    setAcceptDrops(true);
    buildMenus();
    applyPreferences();
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        takeFirstSize(*this);

    connect(&preferences, &PreferenceStore::changed, this, &MainWindow::applyPreferences);
    connect(m_host.get(), &GameHost::changed, this, &MainWindow::followHost);
    connect(m_workshop.get(), &Workshop::wanted, this, &MainWindow::showEditor);
    connect(m_workshop.get(), &Workshop::titleChanged, this, &MainWindow::showFrame);
    keepTranslated(this, [this] { showFrame(); });
}

MainWindow::~MainWindow() = default;

QList<MainWindow*> MainWindow::all() {
    QList<MainWindow*> windows;
    for (QWidget* widget : QApplication::topLevelWidgets())
        if (auto* window = qobject_cast<MainWindow*>(widget); window != nullptr && window->isVisible())
            windows << window;
    return windows;
}

MainWindow& MainWindow::openAnother() {
    constexpr int step = 36;
    auto* window = new MainWindow(m_preferences);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->m_isFirst = false;
    // A little lower and smaller, so that this one is still seen to be there.
    window->setWindowState(Qt::WindowNoState);
    window->setGeometry(geometry().adjusted(step, step, 0, 0));
    window->show();
    window->activateWindow();
    return *window;
}

void MainWindow::switchPage() {
    if (!m_editing) {
        const std::optional<PlaceInPlay> place = m_arcade.takePlace();
        if (place)
            m_workshop->sets().forgetTrial();
        showEditor();
        if (place)
            m_workshop->followPlay(*place);
    } else if (m_host->state().scene == Scene::None) {
        m_arcade.showTitle();
    } else {
        followHost(m_host->state());
    }
}

/// Each window asks about its own work, and the first Cancel keeps the rest open.
void MainWindow::quit() {
    QList<MainWindow*> windows = all();
    windows.removeOne(this);
    windows.prepend(this);
    for (MainWindow* window : std::as_const(windows)) {
        window->raise();
        if (!window->close())
            return;
    }
}

void MainWindow::buildMenus() {
    QMenu* game = m_gameMenus.gameMenu();
    m_commands.add(game, "fullScreen", phrase("MainWindow", "&Full Screen"), {Qt::Key_F11},
                   [this] { toggleFullScreen(*this); });
    game->addSeparator();
    m_switchAction = m_commands.add(game, "switchPage", {}, {Qt::Key_F2}, [this] { switchPage(); });
    m_workshop->fileMenu()->addSeparator();
    m_commands.add(m_workshop->fileMenu(), "closeWindow", phrase("MainWindow", "Close W&indow"),
                   {Qt::CTRL | Qt::SHIFT | Qt::Key_W}, [this] { close(); });
    m_commands.add(m_workshop->fileMenu(), "quit", phrase("MainWindow", "&Quit"), {Qt::CTRL | Qt::Key_Q},
                   [this] { quit(); });
    tintOverflowArrow(*m_gameToolBar);
    tintOverflowArrow(*menuBar());
    m_gameToolBar->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_gameMenus.fillToolBar(*m_gameToolBar, m_switchAction);
    for (QMenu* menu : {m_workshop->fileMenu(), m_gameMenus.gameMenu(), m_gameMenus.helpMenu()}) {
        menuBar()->addMenu(menu);
        const auto open = [this, menu] { menu->popup(geometry().topLeft()); };
        m_menuKeys.emplace_back(menu, new QShortcut(QKeySequence(), this, open));
    }
}

void MainWindow::applyPreferences() {
    setLanguage(m_preferences.get().language);
    applyTheme(m_preferences.get().theme);
    m_host->setOptions(m_preferences.get().host);
}

void MainWindow::showEditor() {
    m_host->suspend();
    m_router.setListening(false);
    m_editing = true;
    QWidget* page = m_workshop->page(m_gameMenus.gameMenu()->menuAction(), m_switchAction);
    if (m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
    m_pages->setCurrentWidget(page);
    m_workshop->setActive(true);
    page->setFocus();
    showFrame();
}

void MainWindow::followHost(const FlowState& state) {
    if (state.scene != Scene::None && m_editing) {
        m_editing = false;
        m_router.setListening(true);
        m_pages->setCurrentIndex(0);
        m_workshop->setActive(false);
        m_host->setFocus();
    }
    showFrame();
}

/// The title, and the bars that a full-screen game does without.
void MainWindow::showFrame() {
    const bool bare = isFullScreen() && !m_editing;
    const bool testing = m_host->state().exit == Exit::ToEditor;
    menuBar()->setVisible(!bare);
    for (const auto& [menu, shortcut] : std::as_const(m_menuKeys))
        shortcut->setKey(bare ? QKeySequence::mnemonic(menu->title()) : QKeySequence());
    m_gameToolBar->setVisible(!bare);
    m_gameToolBar->setAccessibleName(tr("Game tools"));
    setActionText(*m_switchAction, m_editing ? tr("Back to the Gam&e") : tr("Level &Editor"));
    if (m_editing || testing)
        setWindowTitle(m_workshop->title().replace("[*]", "[*][*]") + " – Sortie");
    else
        setWindowTitle(toText(m_arcade.game().title) + " – Sortie");
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_workshop->close());
    if (!event->isAccepted())
        return;
    m_host->act(&Flow::stop);
    if (m_isFirst)
        QSettings().setValue(geometrySetting, saveGeometry());
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::WindowStateChange)
        showFrame();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPaths(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, since a question asked during the drop would hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, path = droppedPaths(*event).value(0)] {
        if (path.endsWith(".json", Qt::CaseInsensitive))
            m_workshop->showReplay(path);
        else if (isSetPath(path) && !m_editing)
            m_arcade.chooseOrExplain(path);
        else
            m_workshop->storage().open(path);
    });
}

} // namespace sortie
