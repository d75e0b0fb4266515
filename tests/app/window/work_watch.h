#pragma once

#include "app/window/main_window.h"
#include "app/window/workshop.h"
#include "editor/sets/set_window.h"
#include "game/files/level_file.h"

#include <QTest>

#include <functional>
#include <utility>

namespace sortie::test {

/// Watches that no edit in one window is lost, whatever is done to it. It goes with the window.
class WorkWatch : public QObject {
public:
    using Report = std::function<void(const char* fault)>;

    WorkWatch(MainWindow& window, Report report) : QObject(&window), m_window(window), m_report(std::move(report)) {
        connect(&document(), &Document::replaced, this, [this] {
            check(!m_hadUnsavedWork || m_wasAsked, "unsaved work was replaced without a question");
            m_first = m_kept = document().level();
            m_hadUnsavedWork = false;
        });
    }

    MainWindow& window() const { return m_window; }

    void beforeAction() {
        m_hadUnsavedWork = document().isModified();
        m_wasAsked = false;
        m_wasEditing = m_window.isEditing();
        m_kept = document().level();
    }
    void noteAnswer() { m_wasAsked = true; }
    void afterAction() {
        // The other window may have saved over this one's file, which is then reloaded.
        if (!m_wasEditing && !m_window.isEditing() && (document().isModified() || path().isEmpty()))
            checkUnchanged("the level changed behind a game");
    }
    void checkUnchanged(const char* fault) { check(document().level() == m_kept, fault); }

    void checkHistory() {
        QUndoStack& history = document().undoStack();
        const int index = history.index();
        const Level last = document().level();
        history.setIndex(0);
        check(document().level() == m_first, "undoing everything gave another level");
        history.setIndex(index);
        check(document().level() == last, "redoing everything gave another level");
    }

    void checkSet(bool fileIsItsOwn) {
        SetWindow* sets = m_window.workshop().sets().setWindow();
        if (sets == nullptr)
            return;
        const LevelSet kept = sets->document().set();
        QUndoStack& history = sets->document().undoStack();
        const int index = history.index();
        history.setIndex(0);
        history.setIndex(index);
        check(sets->document().set() == kept, "undoing and redoing everything gave another set");
        if (fileIsItsOwn && !sets->storage().path().isEmpty() && !sets->document().isModified())
            check(readSetFile(sets->storage().path()) == kept, "a set that counts as saved differs from its file");
    }

    void checkSavedFile() {
        // An export may have been aimed at the level's own file, which is then reloaded a moment later.
        const auto agrees = [this] {
            return document().isModified() || readLevelFile(path()).level == document().level();
        };
        if (!path().isEmpty())
            check(QTest::qWaitFor(agrees), "a level that counts as saved differs from its file");
    }

private:
    Document& document() const { return m_window.workshop().document(); }
    QString path() const { return m_window.workshop().storage().path(); }
    void check(bool holds, const char* fault) const {
        if (!holds)
            m_report(fault);
    }

    MainWindow& m_window;
    Report m_report;
    Level m_first = document().level();
    Level m_kept = m_first;
    bool m_hadUnsavedWork = false;
    bool m_wasAsked = false;
    bool m_wasEditing = false;
};

} // namespace sortie::test
