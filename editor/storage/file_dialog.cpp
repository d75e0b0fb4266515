#include "editor/storage/file_dialog.h"

#include "game/files/file_path.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>

#include <array>

namespace sortie {
namespace {

/// Newer Qts reworded these labels and left their own Japanese behind, so Sortie's catalogue has them.
[[maybe_unused]] constexpr std::array rewordedLabels{QT_TRANSLATE_NOOP("QFileDialog", "&Look in:"),
                                                     QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")};

/// Qt's own dialog puts names into its prompts and tips, which take anything like a tag for HTML.
class NamesAsText : public QObject {
    bool eventFilter(QObject* target, QEvent* event) override {
        if (auto* box = event->type() == QEvent::Polish ? qobject_cast<QMessageBox*>(target) : nullptr)
            box->setTextFormat(Qt::PlainText);
        return event->type() == QEvent::ToolTip && qobject_cast<QAbstractItemView*>(target->parent()) != nullptr;
    }
};

} // namespace

QStringList droppedPaths(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.toLocalFile().contains(QChar::ReplacementCharacter))
            paths << pathFromNative(
                QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString());
        else if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

QString askForFile(QFileDialog& dialog) {
    NamesAsText namesAsText;
    QCoreApplication::instance()->installEventFilter(&namesAsText);
    // Qt's own dialog selects each folder of a path as it is typed, and then takes one of them for the answer.
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    auto* files = dialog.findChild<QListView*>("listView");
    if (name != nullptr && files != nullptr)
        QObject::connect(name, &QLineEdit::textEdited, files, &QListView::clearSelection);
    const bool accepted = dialog.exec() == QDialog::Accepted;
    // The window manager may turn to another of our windows, which then hides the one that asked.
    if (QWidget* asker = dialog.parentWidget())
        asker->activateWindow();
    return accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace sortie
