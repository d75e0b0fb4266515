#pragma once

#include <QIcon>

namespace sortie {

/// resources/icons/<name>.svg in the text colour of whichever palette is current. Null if there is no such file.
QIcon editorIcon(const QString& name);
/// The same in the colours of the file.
QIcon colouredIcon(const QString& name);
/// Qt draws the button for what does not fit on a tool bar or a menu bar in black, whatever the palette.
void tintOverflowArrow(QWidget& bar);

} // namespace sortie
