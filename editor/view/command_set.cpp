#include "editor/view/command_set.h"

#include "editor/view/editor_icon.h"
#include "game/desktop/text/action_text.h"
#include "game/desktop/text/translation.h"

#include <QAction>
#include <QMenu>

namespace sortie {

CommandSet::Entry& CommandSet::Entry::enabledIf(std::function<bool()> condition) {
    isEnabled = std::move(condition);
    return *this;
}

CommandSet::Entry& CommandSet::Entry::checkedIf(std::function<bool()> condition) {
    action->setCheckable(true);
    isChecked = std::move(condition);
    return *this;
}

QMenu* CommandSet::addMenu(const Phrase& title, QMenu* parent, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(&m_window);
    connect(this, &QObject::destroyed, menu, &QObject::deleteLater);
    keepTranslated(menu, [menu, title] { menu->setTitle(toText(title)); });
    if (parent != nullptr)
        parent->addMenu(menu);
    if (fill)
        connect(menu, &QMenu::aboutToShow, this, [menu, fill] {
            menu->clear();
            fill(*menu);
        });
    return menu;
}

CommandSet::Entry& CommandSet::add(QMenu* menu, const QString& name, const Phrase& text,
                                   const QList<QKeySequence>& keys, const std::function<void()>& run) {
    auto* action = new QAction(editorIcon(name), {}, &m_window);
    connect(this, &QObject::destroyed, action, [action] { delete action; });
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setEnabled(m_active);
    action->setProperty(worksInGames, m_scope == Scope::Everywhere);
    keepTranslated(action, [action, text] { setActionText(*action, toText(text)); });
    connect(action, &QAction::triggered, this, [this, run] {
        run();
        refresh();
    });
    if (menu != nullptr)
        menu->addAction(action);
    // The keys work even while the menu bar is hidden.
    m_window.addAction(action);
    return adopt(action);
}

void CommandSet::setActive(bool active) {
    m_active = active;
    refresh();
}

void CommandSet::refresh() {
    for (const Entry& entry : m_entries) {
        entry.action->setEnabled(m_active && (!entry.isEnabled || entry.isEnabled()));
        entry.action->setChecked(entry.isChecked && entry.isChecked());
    }
}

void addGroups(QWidget& widget, const QList<QList<QAction*>>& groups) {
    for (const QList<QAction*>& group : groups) {
        if (!widget.actions().isEmpty()) {
            // A tool bar makes a button of an action that is not yet a separator when it is added.
            auto* separator = new QAction(&widget);
            separator->setSeparator(true);
            widget.addAction(separator);
        }
        widget.addActions(group);
    }
}

} // namespace sortie
