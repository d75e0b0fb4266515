#include "app/window/set_desk.h"

#include "app/dialogs/show_errors.h"
#include "app/window/arcade.h"
#include "app/window/workshop.h"
#include "editor/sets/set_window.h"
#include "game/files/file_path.h"

#include <utility>

namespace sortie {
namespace {

void bringToFront(QWidget& window) {
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace

SetDesk::SetDesk(QMainWindow& window, Workshop& workshop, Arcade& arcade)
    : m_window(window), m_workshop(workshop), m_arcade(arcade), m_commands(window, CommandSet::Scope::Everywhere),
      m_menu(m_commands.addMenu(phrase("SetDesk", "Se&t of Levels"))) {
    m_commands.add(m_menu, "newSet", phrase("SetDesk", "&New Set"), {}, [this] {
        if (built().storage().startNew())
            show();
    });
    m_commands.add(m_menu, "showSet", phrase("SetDesk", "&Show the Set"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                   [this] { show(); });
    m_commands
        .add(m_menu, "addToSet", phrase("SetDesk", "&Add This Level to the Set"), {}, [this] { addEditedLevel(); })
        .enabledIf([this] { return m_workshop.editor() != nullptr; });
    m_commands.refresh();
}

SetDesk::~SetDesk() = default;

SetWindow& SetDesk::built() {
    if (!m_setWindow) {
        m_setWindow = std::make_unique<SetWindow>(&m_window);
        m_setWindow->move(m_window.geometry().center() - m_setWindow->rect().center());
        connect(m_setWindow.get(), &SetWindow::openLevelWanted, this, &SetDesk::openLevel);
        connect(m_setWindow.get(), &SetWindow::editedLevelWanted, this, &SetDesk::addEditedLevel);
        connect(m_setWindow.get(), &SetWindow::playWanted, this, &SetDesk::play);
        connect(m_setWindow.get(), &SetWindow::pageWanted, this, [this] { m_setWindow->exportPage(levelReader()); });
    }
    return *m_setWindow;
}

void SetDesk::show() {
    emit m_workshop.wanted();
    bringToFront(built());
}

void SetDesk::open(const QString& path) {
    if (!built().storage().open(path))
        return;
    const QString first = built().document().set().levels.value(0);
    if (m_workshop.storage().isBlank() && isPlainFile(first))
        m_workshop.storage().open(first);
    show();
}

void SetDesk::offerRecovery(const std::function<SetDesk&()>& elsewhere) {
    SetStorage::offerRecovery(m_workshop.prompts(), [&]() -> SetStorage& {
        SetDesk& desk = isModified() ? elsewhere() : *this;
        desk.show();
        return desk.built().storage();
    });
}

bool SetDesk::isModified() const {
    return m_setWindow && m_setWindow->document().isModified();
}

bool SetDesk::confirmDiscard() {
    if (isModified())
        show();
    return !m_setWindow || m_setWindow->storage().confirmDiscard();
}

void SetDesk::setActive(bool active) {
    m_commands.refresh();
    if (!active && m_setWindow && m_setWindow->isVisible()) {
        m_setWindow->hide();
        m_window.activateWindow();
    } else if (active && std::exchange(m_onTrial, false)) {
        bringToFront(*m_setWindow);
    }
}

void SetDesk::openLevel(const QString& path) {
    if (isSameFile(path, m_workshop.storage().path()) || m_workshop.storage().open(path))
        bringToFront(m_window);
}

void SetDesk::addEditedLevel() {
    // A set lists files, so an untitled level needs one first.
    LevelStorage& storage = m_workshop.storage();
    if (storage.path().isEmpty() && !storage.saveAs())
        return;
    show();
    built().appendLevels({storage.path()});
}

std::function<Level(const QString&)> SetDesk::levelReader() const {
    return [edited = m_workshop.storage().path(), level = m_workshop.document().snapshot()](const QString& path) {
        return isSameFile(path, edited) ? *level : readLevelOfSet(path).level;
    };
}

void SetDesk::play(int firstLevel) {
    const auto read = levelReader();
    const LevelSet set = built().document().set();
    const QString path = built().storage().path();
    std::optional<SetPlayer> player;
    if (!readingFiles(m_setWindow.get(), tr("The set cannot be played."), [&] { player.emplace(set, path, read); }))
        return;
    m_arcade.trySet(std::move(player).value(), firstLevel);
    m_onTrial = true;
}

} // namespace sortie
