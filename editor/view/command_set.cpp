#include "editor/view/command_set.h"

#include "editor/view/editor_icon.h"
#include "game/desktop/text/action_text.h"
#include "game/desktop/text/translation.h"

#include <QAction>
#include <QMenu>

namespace sortie {

CommandSet::CommandSet(QWidget& window) : m_window(window) {}

QMenu* CommandSet::addMenu(const Phrase& title, QMenu* parent) {
    auto* menu = new QMenu(&m_window);
    connect(this, &QObject::destroyed, menu, &QObject::deleteLater);
    keepTranslated(menu, [menu, title] { menu->setTitle(toText(title)); });
    if (parent != nullptr)
        parent->addMenu(menu);
    return menu;
}

QAction* CommandSet::add(QMenu* menu, EditorCommand command) {
    auto* action = new QAction(editorIcon(command.id), {}, &m_window);
    connect(this, &QObject::destroyed, action, [action] { delete action; });
    action->setObjectName(command.id);
    action->setShortcuts(command.keys);
    action->setCheckable(static_cast<bool>(command.isChecked));
    action->setEnabled(false);
    keepTranslated(action, [action, text = command.text] { setActionText(*action, toText(text)); });
    connect(action, &QAction::triggered, this, [this, run = command.run] {
        run();
        refresh();
    });
    menu->addAction(action);
    // The keys work even while the menu bar is hidden.
    m_window.addAction(action);
    m_commands.emplace_back(action, std::move(command));
    return action;
}

void CommandSet::addTo(QWidget& widget, const QList<QStringList>& groups) const {
    for (const QStringList& ids : groups) {
        if (!widget.actions().isEmpty()) {
            auto* separator = new QAction(&widget);
            separator->setSeparator(true);
            widget.addAction(separator);
        }
        for (const QString& id : ids)
            widget.addAction(action(id));
    }
}

QAction* CommandSet::action(const QString& id) const {
    for (const auto& [action, command] : m_commands)
        if (command.id == id)
            return action;
    return nullptr;
}

void CommandSet::setActive(bool active) {
    m_active = active;
    refresh();
}

void CommandSet::refresh() {
    for (const auto& [action, command] : m_commands) {
        action->setEnabled(m_active && (!command.isEnabled || command.isEnabled()));
        if (command.isChecked)
            action->setChecked(command.isChecked());
    }
}

} // namespace sortie
