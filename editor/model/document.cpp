#include "editor/model/document.h"

#include "editor/model/starter_level.h"
#include "game/scramble/level/metrics.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace sortie {

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& name, EditLog log, Gesture gesture)
        : QUndoCommand(name), m_document(document), m_log(std::move(log)), m_gesture(gesture) {
        recount();
    }
    ~Command() override { m_document.m_historyBytes -= m_bytes; }

    Gesture gesture() const { return m_gesture; }
    std::size_t bytes() const { return m_bytes; }
    /// A step to push in place of this one, which is left empty.
    Command* successor() { return new Command(m_document, text(), std::move(m_log), m_gesture); }

    void redo() override {
        // Pushing a command redoes it, but by then the edit has been made.
        if (std::exchange(m_pushed, true)) {
            const auto held = m_document.holdEdits();
            m_log.redo(m_document.m_level);
            announce();
        }
    }
    void undo() override {
        const auto held = m_document.holdEdits();
        m_log.undo(m_document.m_level);
        announce();
    }
    int id() const override { return m_gesture == Gesture::None || m_document.m_refilling ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = *static_cast<const Command*>(other);
        if (later.m_gesture != m_gesture)
            return false;
        m_log.append(later.m_log);
        recount();
        return true;
    }

private:
    void recount() {
        // With its name and what the stack and the allocator keep about it.
        constexpr std::size_t overhead = sizeof(Command) + 192;
        m_document.m_historyBytes -= std::exchange(m_bytes, overhead + m_log.bytes());
        m_document.m_historyBytes += m_bytes;
    }
    void announce() {
        recount();
        const EditLog::Extent& extent = m_log.extent();
        m_document.takeNote(extent);
        emit m_document.changed(extent.firstColumn, extent.lastColumn);
        emit m_document.rewound();
    }

    Document& m_document;
    EditLog m_log;
    Gesture m_gesture;
    std::size_t m_bytes = 0;
    bool m_pushed = false;
};

Document::Document(std::size_t historyBudget)
    : m_level(wideStarterLevel()), m_stages(m_level), m_historyBudget(historyBudget) {
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, [this](bool clean) { emit modifiedChanged(!clean); });
}

Document::~Document() {
    // A dying stack clears itself, which is no news about the level.
    m_undoStack.disconnect();
}

void Document::reset(Level level) {
    const auto held = holdEdits();
    const int lastColumn = std::max(m_level.columns(), level.columns()) - 1;
    m_level = std::move(level);
    m_forTutorial = false;
    takeNote({0, lastColumn, true});
    m_undoStack.clear();
    // Clearing does nothing to a history with no steps, such as that of restored work.
    m_undoStack.setClean();
    emit changed(0, lastColumn);
    emit rewound();
    emit replaced();
}

Edition Document::edition() const {
    return m_forTutorial && !m_level.settings.wide ? Edition::Tutorial : rulesOf(m_level).edition;
}

void Document::setForTutorial(bool forTutorial) {
    m_forTutorial = forTutorial;
    emit purposeChanged();
}

void Document::edit(const QString& name, const std::function<void(LevelEdit&)>& change, Gesture gesture) {
    if (m_underWay && (gesture == Gesture::None || gesture != m_underWay))
        return;
    const auto held = holdEdits();
    LevelEdit edit(m_level);
    change(edit);
    EditLog log = edit.takeLog();
    if (log.empty())
        return;
    const EditLog::Extent extent = log.extent();
    takeNote(extent);
    m_undoStack.push(new Command(*this, name, std::move(log), gesture));
    if (m_historyBytes > m_historyBudget && m_undoStack.count() > 1)
        dropOldestSteps();
    m_underWay = gesture;
    emit changed(extent.firstColumn, extent.lastColumn);
}

void Document::takeBack(Gesture gesture) {
    // Saving in the middle of a gesture splits it.
    while (m_undoStack.canUndo() && stepAt(m_undoStack.index() - 1).gesture() == gesture)
        m_undoStack.undo();
}

void Document::tryOut(const std::function<void(LevelEdit&)>& change, Area reach,
                      const std::function<void(const Level&, const Stages&, Area)>& look) {
    const auto held = holdEdits();
    LevelEdit edit(m_level, reach);
    change(edit);
    EditLog log = edit.takeLog();
    if (log.empty())
        return;
    const EditLog::Extent& extent = log.extent();
    look(m_level, extent.markers ? Stages(m_level) : m_stages, Area::ofColumns(extent.firstColumn, extent.lastColumn));
    log.undo(m_level);
}

std::shared_ptr<const Level> Document::snapshot() const {
    if (!m_snapshot)
        m_snapshot = std::make_shared<const Level>(m_level);
    return m_snapshot;
}

Document::Command& Document::stepAt(int index) {
    return *static_cast<Command*>(const_cast<QUndoCommand*>(m_undoStack.command(index)));
}

/// A QUndoStack cannot let go of its oldest steps, so it is filled anew. A quarter of the budget is freed, to make
/// that rare.
void Document::dropOldestSteps() {
    int dropped = 0;
    for (std::size_t bytes = m_historyBytes; bytes > m_historyBudget / 4 * 3 && dropped < m_undoStack.count() - 1;)
        bytes -= stepAt(dropped++).bytes();
    std::vector<Command*> kept;
    for (int index = dropped; index < m_undoStack.count(); ++index)
        kept.push_back(stepAt(index).successor());
    const int saved = m_undoStack.cleanIndex() - dropped;
    {
        const QSignalBlocker quiet(m_undoStack);
        const QScopedValueRollback refilling(m_refilling, true);
        m_undoStack.clear();
        m_undoStack.resetClean();
        for (Command* step : kept) {
            if (m_undoStack.index() == saved)
                m_undoStack.setClean();
            m_undoStack.push(step);
        }
    }
    emit m_undoStack.indexChanged(m_undoStack.index());
}

void Document::takeNote(const EditLog::Extent& extent) {
    ++m_revision;
    m_snapshot.reset();
    if (extent.markers)
        m_stages = Stages(m_level);
}

} // namespace sortie
