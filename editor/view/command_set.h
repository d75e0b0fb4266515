#pragma once

#include "game/core/phrase.h"

#include <QKeySequence>
#include <QList>
#include <QObject>

#include <deque>
#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace sortie {

/// Makes a window's actions and menus, and keeps them translated, enabled and checked.
class CommandSet : public QObject {
public:
    /// The editor's commands start inactive. They are then all disabled, which leaves their keys to the game.
    enum class Scope { Editor, Everywhere };
    /// The property that marks the actions whose keys work everywhere, so that a game's key can clash with them.
    static constexpr const char* worksInGames = "worksInGames";

    struct Entry {
        Entry& enabledIf(std::function<bool()> condition);
        Entry& checkedIf(std::function<bool()> condition);
        operator QAction*() const { return action; }

        QAction* action;
        std::function<bool()> isEnabled;
        std::function<bool()> isChecked;
    };

    CommandSet(QWidget& window, Scope scope) : m_window(window), m_scope(scope), m_active(scope == Scope::Everywhere) {}

    /// If there is a `fill`, it makes the menu's entries anew each time that it opens.
    QMenu* addMenu(const Phrase& title, QMenu* parent = nullptr, const std::function<void(QMenu&)>& fill = {});
    /// The menu may be null. `name` is the action's object name, and its icon's if there is one.
    Entry& add(QMenu* menu, const QString& name, const Phrase& text, const QList<QKeySequence>& keys,
               const std::function<void()>& run);
    /// For an action that was made elsewhere, such as a submenu's.
    Entry& adopt(QAction* action) { return m_entries.emplace_back(Entry{action}); }

    void setActive(bool active);
    /// Asks each command again whether it is enabled and checked.
    void refresh();

private:
    QWidget& m_window;
    Scope m_scope;
    bool m_active;
    std::deque<Entry> m_entries;
};

/// Adds actions to a menu or a tool bar, with separators between the groups.
void addGroups(QWidget& widget, const QList<QList<QAction*>>& groups);

} // namespace sortie
