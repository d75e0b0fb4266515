#include "editor/storage/file_dialog.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

using namespace sortie;

class FileDialogTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowThatAskedIsActiveAfterwards() {
        QWidget asker;
        QWidget other;
        asker.show();
        other.show();
        QFileDialog dialog(&asker);
        QTimer::singleShot(0, &dialog, [&] {
            dialog.reject();
            other.activateWindow();
        });
        askForFile(dialog);
        QCoreApplication::processEvents();
        QTRY_COMPARE(QApplication::activeWindow(), &asker);
    }

    void qtsOwnPromptsShowNamesAsText() {
        const QTemporaryDir folder;
        test::writeBytes(folder.filePath("<h1>big<i>x.js"), "");
        for (const bool saving : {true, false}) {
            QFileDialog dialog(nullptr, {}, folder.path());
            saving ? dialog.setAcceptMode(QFileDialog::AcceptSave) : dialog.setFileMode(QFileDialog::ExistingFile);
            std::optional<Qt::TextFormat> format;
            QTimer::singleShot(0, &dialog, [&] {
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(saving ? "<h1>big<i>x.js" : "<h1>missing");
                QTimer::singleShot(0, &dialog, [&] {
                    if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                        format = box->textFormat();
                        box->reject();
                    }
                });
                static_cast<QDialog&>(dialog).accept();
                dialog.reject();
            });
            askForFile(dialog);
            QCOMPARE(format, Qt::PlainText);
        }
    }
};

SORTIE_TEST(FileDialogTest)
#include "file_dialog_test.moc"
