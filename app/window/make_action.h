#pragma once

#include "app/dialogs/key_table.h"
#include "editor/view/editor_icon.h"
#include "game/desktop/text/action_text.h"
#include "game/desktop/text/translation.h"

#include <QAction>
#include <QWidget>

namespace sortie {

/// An action whose text follows the language. It is added to `window` too, so that its shortcut outlasts a hidden menu
/// bar.
inline QAction* makeAction(QWidget& window, const char* name, std::function<QString()> text,
                           const QKeySequence& shortcut, std::function<void()> run) {
    auto* action = new QAction(editorIcon(name), {}, &window);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setProperty(KeyTable::worksInGames, true);
    window.addAction(action);
    QObject::connect(action, &QAction::triggered, &window, std::move(run));
    keepTranslated(action, [action, text = std::move(text)] { setActionText(*action, text()); });
    return action;
}

} // namespace sortie
