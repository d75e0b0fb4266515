#include "app/window/key_page.h"

#include <QKeyEvent>

namespace sortie {
namespace {

constexpr std::array changeableCommands{Command::Up,   Command::Down, Command::Left, Command::Right,
                                        Command::Fire, Command::Bomb, Command::Pause};

/// Whatever had the key gets the old one in exchange, so that no command is left without.
void exchangeKey(KeyBindings& keys, Command command, int key) {
    const int old = keys.key(command, 0);
    for (const Command other : allCommands)
        for (int place = 0; place < KeyBindings::keysEach; ++place)
            if (keys.key(other, place) == key)
                keys.bind(other, place, old);
    keys.bind(command, 0, key);
}

} // namespace

KeyPage::KeyPage(GameHost& host, PreferenceStore& preferences) : m_preferences(preferences) {
    host.focusProxy()->installEventFilter(this);
    // The pointer or a controller may move on while a key is awaited.
    connect(&host, &GameHost::changed, this, [this](const FlowState& state) {
        if (m_listening && (state.pageChanges == 0 || state.menuEntry >= std::ssize(changeableCommands) ||
                            changeableCommands[state.menuEntry] != m_listening)) {
            m_listening.reset();
            emit changed();
        }
    });
}

Page KeyPage::page() {
    Page page{phrase("Menus", "KEYS")};
    for (const Command command : changeableCommands)
        page.items.push_back(
            {verbatim(KeyBindings::commandName(command).toStdString()), [this, command] { m_listening = command; },
             m_listening == command
                 ? phrase("Menus", "Press a key")
                 : verbatim(m_preferences.get().host.keys.keyNames(command).join("  ").toStdString())});
    page.items.push_back(
        {phrase("Menus", "Reset keys"), [this] { m_preferences.change([](Preferences& p) { p.host.keys = {}; }); }});
    return page;
}

bool KeyPage::eventFilter(QObject*, QEvent* event) {
    if (!m_listening || event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    if (press.isAutoRepeat())
        return true;
    const Command command = *std::exchange(m_listening, std::nullopt);
    const KeyBindings& keys = m_preferences.get().host.keys;
    const int key = keys.keyOf(press);
    // Start and Back keep their keys, since the menus are worked with them.
    const std::optional<Command> owner = keys.commandFor(key);
    if (key != Qt::Key_unknown && owner != Command::Start && owner != Command::Back)
        m_preferences.change([&](Preferences& p) { exchangeKey(p.host.keys, command, key); });
    emit changed();
    return true;
}

} // namespace sortie
