#pragma once

class QStatusBar;
class QString;

namespace sortie {

/// Shows a message for a while: in the status bar or, if it is too long for that, on lines laid over it.
void showNotice(QStatusBar& bar, const QString& text);

} // namespace sortie
