#pragma once

#include "editor/storage/file_actions.h"
#include "editor/storage/level_storage.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QAction>
#include <QDir>
#include <QTemporaryDir>

namespace sortie::test {

/// Answers each question with the next of its replies: a choice's text, a path, or OK.
/// A question that was not expected, or a reply left over, fails the test.
class ScriptedUser : public StorageUser {
public:
    ScriptedUser() = default;
    ~ScriptedUser() override { QCOMPARE(m_replies, QStringList()); }
    Q_DISABLE_COPY_MOVE(ScriptedUser)

    void expect(const QStringList& replies) { m_replies += replies; }
    bool done() const { return m_replies.isEmpty(); }

    Answer ask(const QString& heading, const QString& details, const QList<Choice>& choices) override {
        QStringList texts;
        for (const Choice& choice : choices)
            texts << (choice.text.isEmpty() ? choice.answer == Answer::Yes ? "Save" : "Cancel" : choice.text);
        return choices.value(choose(heading + details, texts.replaceInStrings("&", "")), {Answer::Cancel}).answer;
    }
    void showError(const QString& heading, const QString& details) override { choose(heading + details, {"OK"}); }
    QString choosePathToOpen(const QString&) override {
        if (QDir::isAbsolutePath(m_replies.value(0)))
            return m_replies.takeFirst();
        choose("a path", {"Cancel"});
        return {};
    }
    QString choosePathToWrite(const QString&, const QString& suggestion, const QList<ExportFormat>&) override {
        return choosePathToOpen(suggestion);
    }
    QString chooseEncoding(const QString& cause) override {
        return choose(cause, {"OK", "Cancel"}) == 0 ? "Shift_JIS" : "";
    }
    std::optional<double> choosePictureScale(const Level&) override { return 1; }
    bool waitFor(const QString&, const Work& work) override {
        work({});
        return true;
    }
    bool isWaiting() const override { return false; }
    bool isOccupied() const override { return occupied; }

    QString lastText;
    bool occupied = false;

private:
    qsizetype choose(const QString& text, const QStringList& choices) {
        lastText = text;
        const QString reply = m_replies.isEmpty() ? QString() : m_replies.takeFirst();
        if (!choices.contains(reply))
            QTest::qFail(qPrintable("cannot reply “" + reply + "” to: " + text), __FILE__, __LINE__);
        return choices.indexOf(reply);
    }

    QStringList m_replies;
};

/// What one window has.
struct StorageRig {
    ScriptedUser replies;
    Document document;
    LevelStorage storage{document, replies};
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
