#pragma once

#include "game/flow/command.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>

class QKeyEvent;
class QSettings;

namespace sortie {

/// Which keys stand for each command, in all games alike.
class KeyBindings {
    Q_DECLARE_TR_FUNCTIONS(KeyBindings)

public:
    static constexpr int keysEach = 3;

    KeyBindings();
    static KeyBindings load(const QSettings& settings);
    void save(QSettings& settings) const;

    /// A Qt::Key, or 0 for an empty place.
    int key(Command command, int place) const { return m_keys[static_cast<int>(command)][place]; }
    void bind(Command command, int place, int key);
    std::optional<Command> commandFor(int key) const;
    /// On any layout, and with Num Lock on or off.
    std::optional<Command> commandFor(const QKeyEvent& event) const;
    /// The name by which to bind a key, so that one key never has two.
    int keyOf(const QKeyEvent& event) const;
    /// Another command that has this key too.
    std::optional<Command> clashOf(Command command, int place) const;

    QStringList keyNames(Command command) const;
    static QString keyName(int key);
    static QString commandName(Command command);

    bool operator==(const KeyBindings&) const = default;

private:
    std::array<std::array<int, keysEach>, allCommands.size()> m_keys;
};

} // namespace sortie
