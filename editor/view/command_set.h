#pragma once

#include "game/core/phrase.h"

#include <QKeySequence>
#include <QList>
#include <QObject>

#include <functional>
#include <vector>

class QAction;
class QMenu;
class QWidget;

namespace sortie {

struct EditorCommand {
    QString id; ///< The action's object name, and its icon's if there is one.
    Phrase text;
    QList<QKeySequence> keys;
    std::function<void()> run;
    std::function<bool()> isEnabled; ///< Always, if not given.
    std::function<bool()> isChecked; ///< Not checkable, if not given.
};

/// The editor's actions and menus. While inactive they are all disabled, which leaves their keys to the game.
class CommandSet : public QObject {
public:
    explicit CommandSet(QWidget& window);

    QMenu* addMenu(const Phrase& title, QMenu* parent = nullptr);
    QAction* add(QMenu* menu, EditorCommand command);
    /// Adds existing actions to a menu or tool bar. Separators go between the groups of ids.
    void addTo(QWidget& widget, const QList<QStringList>& groups) const;
    QAction* action(const QString& id) const;

    void setActive(bool active);
    /// Asks each command again whether it is enabled and checked.
    void refresh();

private:
    QWidget& m_window;
    std::vector<std::pair<QAction*, EditorCommand>> m_commands;
    bool m_active = false;
};

} // namespace sortie
