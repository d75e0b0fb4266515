#pragma once

#include "editor/model/level_edit.h"
#include "game/scramble/level/stages.h"

#include <QObject>
#include <QScopedValueRollback>
#include <QUndoStack>

#include <functional>
#include <memory>
#include <optional>

namespace sortie {

/// The level being edited, with its history. Every change is on the undo stack from the moment that it is made,
/// so undoing, saving or flying in the middle of a gesture always sees a whole level.
class Document : public QObject {
    Q_OBJECT

public:
    /// Names the edits of one drag, which become one undo step.
    enum class Gesture : quint64 { None };

    /// What was assumed in reading the level's file, and the text that was last pasted.
    struct Notes {
        std::vector<Phrase> file;
        std::vector<Phrase> paste;
    };

    static constexpr std::size_t usualHistoryBudget = std::size_t{64} << 20;

    /// Starts with wideStarterLevel(). When the history takes more bytes than its budget, the oldest steps are dropped.
    explicit Document(std::size_t historyBudget = usualHistoryBudget);
    ~Document() override;

    const Level& level() const { return m_level; }
    const Stages& stages() const { return m_stages; }
    /// Replaces the level and clears the history. The document is then unmodified.
    void reset(Level level);
    /// The game whose cells are on offer.
    Edition edition() const;
    /// Keeps a classic level to the cells of the tutorial's game, until the next reset. No file holds this.
    void setForTutorial(bool forTutorial);

    /// An edit that changes nothing leaves no undo step. One that comes as an echo of another change, from a signal
    /// of this document or from a preview, is not made, unless it goes on with the same gesture.
    void edit(const QString& name, const std::function<void(LevelEdit&)>& change, Gesture gesture = Gesture::None);
    /// Lets `look` see the level as it would be after a change, and the columns that differ, if any do.
    /// Nothing is recorded or announced.
    void tryOut(const std::function<void(LevelEdit&)>& change, Area reach,
                const std::function<void(const Level&, const Stages&, Area)>& look);
    Gesture newGesture() { return Gesture{++m_gestures}; }
    /// Undoes the steps of a gesture, if it was the last.
    void takeBack(Gesture gesture);
    /// Its indices shift when steps are dropped.
    QUndoStack& undoStack() { return m_undoStack; }
    std::size_t historyBytes() const { return m_historyBytes; }

    bool isModified() const { return !m_undoStack.isClean(); }
    void markSaved() { m_undoStack.setClean(); }
    void markUnsaved() { m_undoStack.resetClean(); }

    const Notes& notes() const { return m_notes; }
    void setNotes(Notes notes) {
        m_notes = std::move(notes);
        emit notesChanged();
    }

    /// Grows with every change, undo included.
    quint64 revision() const { return m_revision; }
    /// A copy that other threads may keep. Those who ask during one revision share it.
    std::shared_ptr<const Level> snapshot() const;

signals:
    /// The range covers the level before and after, so it can reach past the end. Settings change every column.
    void changed(int firstColumn, int lastColumn);
    void modifiedChanged(bool modified);
    void notesChanged();
    /// See setForTutorial.
    void purposeChanged();
    /// Follows `changed` when the cause was undo, redo or reset: what a tool remembers of the level is stale.
    void rewound();
    /// Follows `rewound` when the cause was reset.
    void replaced();

private:
    class Command;

    [[nodiscard]] QScopedValueRollback<std::optional<Gesture>> holdEdits() {
        return QScopedValueRollback(m_underWay, {Gesture::None});
    }
    Command& stepAt(int index);
    void dropOldestSteps();
    void takeNote(const EditLog::Extent& extent);

    Level m_level;
    Stages m_stages;
    Notes m_notes;
    std::size_t m_historyBudget;
    std::size_t m_historyBytes = 0;
    bool m_forTutorial = false;
    bool m_refilling = false; ///< The steps that are pushed are old ones, and must not merge.
    /// Set while the level and the history are out of step, or a change is announced: the gesture that may go on.
    std::optional<Gesture> m_underWay;
    QUndoStack m_undoStack;
    quint64 m_revision = 0;
    quint64 m_gestures = 0;
    mutable std::shared_ptr<const Level> m_snapshot;
};

} // namespace sortie
