#include "game/desktop/devices/key_bindings.h"

#include "game/desktop/devices/key_layout.h"
#include "game/flow/default_controls.h"

#include <QKeyEvent>
#include <QKeySequence>
#include <QSettings>

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

QString settingFor(Command command) {
    static constexpr std::array hostCommands{"start", "pause", "back"};
    const auto index = static_cast<std::size_t>(command);
    return "keys/" + QString::fromUtf8(index < buttonNames.size() ? buttonNames[index].name
                                                                  : hostCommands[index - buttonNames.size()]);
}

/// The two Enter keys are one.
int plainKey(int key) {
    return key == Qt::Key_Enter ? Qt::Key_Return : key;
}

/// What is printed under a digit of the keypad.
int withoutNumLock(int key) {
    static constexpr std::array keys{Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Left,
                                     Qt::Key_Clear,  Qt::Key_Right, Qt::Key_Home, Qt::Key_Up,       Qt::Key_PageUp};
    return key >= Qt::Key_0 && key <= Qt::Key_9 ? keys[key - Qt::Key_0] : key;
}

} // namespace

KeyBindings::KeyBindings() : m_keys{} {
    for (const Command command : allCommands)
        for (int place = 0; const std::string_view name : defaultKeys[static_cast<int>(command)])
            if (!name.empty())
                bind(command, place++, QKeySequence::fromString(QString::fromUtf8(name))[0].key());
}

KeyBindings KeyBindings::load(const QSettings& settings) {
    KeyBindings bindings;
    for (const Command command : allCommands) {
        const QStringList codes = settings.value(settingFor(command)).toStringList();
        for (int place = 0; codes.size() == keysEach && place < keysEach; ++place)
            bindings.bind(command, place, codes[place].toInt());
    }
    return bindings;
}

void KeyBindings::save(QSettings& settings) const {
    for (const Command command : allCommands) {
        QStringList codes;
        for (int place = 0; place < keysEach; ++place)
            codes.append(QString::number(key(command, place)));
        settings.setValue(settingFor(command), codes);
    }
}

void KeyBindings::bind(Command command, int place, int key) {
    m_keys[static_cast<int>(command)][place] = plainKey(key);
}

std::optional<Command> KeyBindings::commandFor(int key) const {
    for (const Command command : allCommands)
        if (key != 0 && std::ranges::count(m_keys[static_cast<int>(command)], plainKey(key)) > 0)
            return command;
    return std::nullopt;
}

int KeyBindings::keyOf(const QKeyEvent& event) const {
    // The settings may name a key by the character that it types, such as Я.
    const QString typed = event.text().toUpper();
    if (typed.size() == 1 && commandFor(typed.front().unicode()))
        return typed.front().unicode();
    return meaningsOf(event).first().key();
}

std::optional<Command> KeyBindings::commandFor(const QKeyEvent& event) const {
    QList<int> keys{keyOf(event)};
    for (const QKeyCombination meaning : meaningsOf(event))
        keys.append(meaning.key());
    if (event.modifiers().testFlag(Qt::KeypadModifier))
        keys.append(withoutNumLock(event.key()));
    for (const int key : std::as_const(keys))
        if (const std::optional<Command> command = commandFor(key))
            return command;
    return std::nullopt;
}

std::optional<Command> KeyBindings::clashOf(Command command, int place) const {
    KeyBindings others = *this;
    others.m_keys[static_cast<int>(command)] = {};
    return others.commandFor(key(command, place));
}

QStringList KeyBindings::keyNames(Command command) const {
    QStringList names;
    for (const int key : m_keys[static_cast<int>(command)])
        if (key != 0)
            names.append(keyName(key));
    return names;
}

QString KeyBindings::keyName(int key) {
    static constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    if (const auto* arrow = std::ranges::find(arrows, key); arrow != arrows.end())
        return QString::fromUtf8(arrowSigns[arrow - arrows.begin()]);
    switch (key) {
    case Qt::Key_Return:
        return tr("Enter");
    case Qt::Key_Shift:
        return tr("Shift");
    case Qt::Key_Control:
        return tr("Ctrl");
    default:
        return QKeySequence(key).toString(QKeySequence::NativeText);
    }
}

QString KeyBindings::commandName(Command command) {
    const std::array<QString, allCommands.size()> names{tr("Up"),    tr("Down"), tr("Left"),  tr("Right, accelerate"),
                                                        tr("Shoot"), tr("Bomb"), tr("Start"), tr("Pause"),
                                                        tr("Back")};
    return names[static_cast<int>(command)];
}

} // namespace sortie
