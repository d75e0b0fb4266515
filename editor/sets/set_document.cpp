#include "editor/sets/set_document.h"

#include "game/files/file_path.h"

#include <utility>

namespace sortie {

class SetDocument::Change : public QUndoCommand {
public:
    Change(SetDocument& document, const QString& name, LevelSet after, int typing)
        : QUndoCommand(name), m_document(document), m_other(std::move(after)), m_typing(typing) {}

    void redo() override {
        std::swap(m_document.m_set, m_other);
        emit m_document.changed();
    }
    void undo() override { redo(); }
    int id() const override { return m_typing; }
    bool mergeWith(const QUndoCommand* next) override { return next->text() == text(); }

private:
    SetDocument& m_document;
    LevelSet m_other; ///< The set on the other side of this step.
    int m_typing;
};

void SetDocument::reset(LevelSet set) {
    m_set = std::move(set);
    m_undoStack.clear();
    // Clearing does nothing to a history with no steps, such as that of restored work.
    m_undoStack.setClean();
    emit changed();
}

void SetDocument::insert(int before, const QStringList& paths) {
    LevelSet set = m_set;
    for (const QString& path : paths)
        set.levels.insert(before++, absolutePath(path));
    requireFitForSet(set.levels);
    push(tr("Add levels"), std::move(set));
}

void SetDocument::remove(int index) {
    LevelSet set = m_set;
    set.levels.removeAt(index);
    push(tr("Remove level"), std::move(set));
}

void SetDocument::move(int from, int to) {
    LevelSet set = m_set;
    set.levels.move(from, to);
    push(tr("Move level"), std::move(set));
}

void SetDocument::type(QString LevelSet::* field, const QString& text) {
    LevelSet set = m_set;
    set.*field = text.trimmed();
    push(field == &LevelSet::name ? tr("Change name") : tr("Change author"), std::move(set), m_typing);
}

void SetDocument::push(const QString& name, LevelSet after, int typing) {
    if (after != m_set)
        m_undoStack.push(new Change(*this, name, std::move(after), typing));
}

} // namespace sortie
