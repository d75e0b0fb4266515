#pragma once

#include <QList>

class QAction;
class QWidget;

namespace sortie {

/// Opens a window that lists the mouse gestures, the cursor keys, and the keys of these actions and their menus.
void showShortcutList(QWidget& parent, const QList<QAction*>& actions);

} // namespace sortie
