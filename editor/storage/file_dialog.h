#pragma once

#include <QFileDialog>

namespace sortie {

/// Shows the dialog. The path is empty if it is cancelled.
QString askForFile(QFileDialog& dialog);

} // namespace sortie
