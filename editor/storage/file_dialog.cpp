#include "editor/storage/file_dialog.h"

#include <QLineEdit>
#include <QListView>

namespace sortie {

QString askForFile(QFileDialog& dialog) {
    // Qt's own dialog selects each folder of a path as it is typed, and then takes one of them for the answer.
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    auto* files = dialog.findChild<QListView*>("listView");
    if (name != nullptr && files != nullptr)
        QObject::connect(name, &QLineEdit::textEdited, files, &QListView::clearSelection);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace sortie
