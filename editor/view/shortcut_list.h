#pragma once

#include <QList>

class QAction;
class QWidget;

namespace sortie {

/// Opens a window that lists the mouse gestures, the cursor keys, and the keys in these menus.
void showShortcutList(QWidget& parent, const QList<QAction*>& menus);

} // namespace sortie
