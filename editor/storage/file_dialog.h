#pragma once

#include <QFileDialog>

class QDropEvent;

namespace sortie {

/// Shows the dialog. The path is empty if it is cancelled.
QString askForFile(QFileDialog& dialog);

/// The local files among what is dropped.
QStringList droppedPaths(const QDropEvent& event);

} // namespace sortie
