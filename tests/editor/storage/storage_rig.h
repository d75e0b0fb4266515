#pragma once

#include "editor/storage/file_actions.h"
#include "editor/storage/level_storage.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>

namespace sortie::test {

/// Answers each dialog that opens with the next of its replies: a button's text, or a path for a file dialog.
/// A dialog that was not expected, or a reply left over, fails the test.
class DialogReplies : public QObject {
public:
    DialogReplies() { startTimer(5); }
    ~DialogReplies() override {
        if (!m_replies.isEmpty())
            QTest::qFail(qPrintable("no dialog came for " + m_replies.join(", ")), __FILE__, __LINE__);
    }
    Q_DISABLE_COPY_MOVE(DialogReplies)

    void expect(const QStringList& replies) { m_replies += replies; }
    bool done() const { return m_replies.isEmpty(); }

    QString lastText; ///< Of the last dialog that was not for a file.

private:
    void timerEvent(QTimerEvent*) override {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || (dialog->inherits("QProgressDialog") && m_replies.value(0) != "Stop"))
            return;
        const QString reply = m_replies.isEmpty() ? QString() : m_replies.takeFirst();
        if (dialog->inherits("QFileDialog") && QDir::isAbsolutePath(reply)) {
            static_cast<QFileDialog*>(dialog)->setOption(QFileDialog::DontConfirmOverwrite);
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->clear();
            name->insert(reply);
            dialog->accept();
            return;
        }
        lastText.clear();
        for (const QLabel* label : dialog->findChildren<QLabel*>())
            lastText += label->text();
        for (QAbstractButton* button : dialog->findChildren<QAbstractButton*>()) {
            if (button->text().remove('&') == (reply == "Stop" ? "Cancel" : reply)) {
                button->click();
                return;
            }
        }
        QTest::qFail(qPrintable("cannot reply “" + reply + "” to: " + lastText), __FILE__, __LINE__);
        dialog->reject();
    }

    QStringList m_replies;
};

/// What one window has.
struct StorageRig {
    Document document;
    LevelStorage storage{document, nullptr};
    QWidget window;
    CommandSet commands{window, CommandSet::Scope::Everywhere};
    FileMenu file{commands, storage, [] { return true; }};

    void paint(int column = 3) {
        document.edit("paint", [&](LevelEdit& edit) { edit.set({column, 1}, Glyph::Pigeon); });
    }
    bool isPainted(int column = 3) const { return document.level().at({column, 1}) == Glyph::Pigeon; }

    QAction* action(const QString& name) const { return window.findChild<QAction*>(name); }
};

/// A scratch folder that also holds the recovery copies made while it lives.
class LevelFolder : public QTemporaryDir {
public:
    LevelFolder() { qputenv("XDG_DATA_HOME", QFile::encodeName(filePath("data"))); }

    QString copyOf(const QString& sample, const QString& name) const {
        return writeBytes(filePath(name), bytesOf(dataPath("terrain/" + sample)));
    }
    QFileInfoList recoveryCopies() const {
        return QDir(filePath("data/sortie/sortie/recovery")).entryInfoList({"*.txt"});
    }
};

} // namespace sortie::test
