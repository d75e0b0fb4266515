#pragma once

#include "file_error.h"

#include <QMessageBox>

namespace sortie {

/// Calls `work`. If a file fails it, says what did not happen and why, and returns false.
template <typename Work>
bool showingErrors(QWidget* parent, const QString& consequence, const Work& work) {
    try {
        work();
        return true;
    } catch (const FileError& error) {
        QMessageBox box(QMessageBox::Warning, {}, consequence + "\n\n" + error.message(), QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return false;
    }
}

} // namespace sortie
