#pragma once

#include "game/desktop/text/translation.h"

#include <QAction>
#include <QRegularExpression>

namespace sortie {

/// "開く" for "開く(&O)…", as "Open" for "&Open…". Qt by itself would leave "開く(O)…".
inline QString bareText(QString menuText) {
    static const QRegularExpression trimmings(R"(\(&\w\)|&(?!&)|…$)");
    return menuText.remove(trimmings);
}

/// Sets what the action shows in a menu, and from that what it shows on a button and in a tooltip.
inline void setActionText(QAction& action, const QString& text) {
    action.setText(text);
    action.setIconText(bareText(text));
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(key.isEmpty() ? action.iconText()
                                    : toText(phrase("Editor", "%1 (%2)")).arg(action.iconText(), key));
}

} // namespace sortie
