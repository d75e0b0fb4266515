#include "editor/storage/file_prompts.h"
#include "tests/support/test_support.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QThread>

using namespace sortie;

namespace {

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

} // namespace

class FilePromptsTest : public QObject {
    Q_OBJECT

    FilePrompts m_prompts{nullptr};

private slots:
    void eachButtonGivesItsAnswer() {
        using enum StorageUser::Answer;
        DialogReplies replies;
        replies.expect({"Save", "Reload", "Cancel", "OK", "OK", "Cancel", "OK"});
        for (const StorageUser::Answer answer : {Yes, No, Cancel})
            QCOMPARE(m_prompts.ask("Well?", "<b>", {{Yes}, {No, "&Reload"}, {Cancel}}), answer);
        m_prompts.showError("Failed.", "Why");
        QCOMPARE(replies.lastText, "Failed.\n\nWhy");
        QCOMPARE(m_prompts.chooseEncoding({}), "Shift_JIS");
        QCOMPARE(m_prompts.chooseEncoding({}), "");
        QCOMPARE(m_prompts.choosePictureScale(Level(9)), 1);
    }

    void aNameGetsOneOfTheExtensions() {
        const QTemporaryDir folder;
        DialogReplies replies;
        replies.expect({folder.filePath("mine.png"), "OK", folder.filePath("mine")});
        QCOMPARE(m_prompts.choosePathToWrite({}, folder.filePath("a.js"), {ExportFormat::Plain, ExportFormat::Script}),
                 folder.filePath("mine.js"));
    }

    void workEndsThrowsOrIsCancelled() {
        DialogReplies replies;
        bool waited = false;
        QVERIFY(
            m_prompts.waitFor({}, [&](const Progress& progress) { waited = progress(1) && m_prompts.isWaiting(); }));
        QVERIFY(waited);
        QVERIFY_THROWS_EXCEPTION(FileError, m_prompts.waitFor({}, [](const Progress&) { throw FileError("No."); }));
        replies.expect({"Stop"});
        QVERIFY(!m_prompts.waitFor({}, [](const Progress& progress) {
            while (progress(0.5))
                QThread::msleep(5);
        }));
        QVERIFY(!m_prompts.isOccupied());
    }
};

SORTIE_TEST(FilePromptsTest)
#include "file_prompts_test.moc"
