#pragma once

#include <QIcon>

namespace sortie {

/// Has another core draw every icon at that size, while the window is being built.
void prepareIcons(QSize pixels);

/// resources/icons/<name>.svg in the text colour of whichever palette is current. Null if there is no such file.
QIcon editorIcon(const QString& name);
/// The same in the colours of the file.
QIcon colouredIcon(const QString& name);
/// Qt draws the button for what does not fit on a tool bar or a menu bar in black, whatever the palette.
void tintOverflowArrow(QWidget& bar);

} // namespace sortie
