#pragma once

#include "game/files/set_file.h"

#include <QUndoStack>

namespace sortie {

/// The set being edited, with its history. Each change is one undo step.
class SetDocument : public QObject {
    Q_OBJECT

public:
    /// Else the history would tell of being emptied.
    ~SetDocument() override { m_undoStack.blockSignals(true); }

    const LevelSet& set() const { return m_set; }
    /// Replaces the set and clears the history.
    void reset(LevelSet set);

    /// Throws FileError, and adds none, if the set could not hold them all.
    void insert(int before, const QStringList& paths);
    void remove(int index);
    void move(int from, int to);
    /// Letters typed into one field are one step, until `endTyping`.
    void type(QString LevelSet::* field, const QString& text);
    void endTyping() { ++m_typing; }

    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

signals:
    void changed();

private:
    class Change;

    void push(const QString& name, LevelSet after, int typing = -1);

    LevelSet m_set;
    QUndoStack m_undoStack;
    int m_typing = 0;
};

} // namespace sortie
