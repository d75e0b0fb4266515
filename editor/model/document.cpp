#include "editor/model/document.h"

#include "editor/model/starter_level.h"

#include <algorithm>
#include <utility>

namespace sortie {

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& name, EditLog log, Gesture gesture)
        : QUndoCommand(name), m_document(document), m_log(std::move(log)), m_gesture(gesture) {}

    void redo() override {
        // Pushing a command redoes it, but by then the edit has been made.
        if (std::exchange(m_pushed, true)) {
            m_log.redo(m_document.m_level);
            announce();
        }
    }
    void undo() override {
        m_log.undo(m_document.m_level);
        announce();
    }
    int id() const override { return m_gesture == Gesture::None ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = *static_cast<const Command*>(other);
        if (later.m_gesture != m_gesture)
            return false;
        m_log.append(later.m_log);
        return true;
    }

private:
    void announce() {
        const EditLog::Extent& extent = m_log.extent();
        m_document.takeNote(extent);
        emit m_document.changed(extent.firstColumn, extent.lastColumn);
        emit m_document.rewound();
    }

    Document& m_document;
    EditLog m_log;
    Gesture m_gesture;
    bool m_pushed = false;
};

Document::Document(QObject* parent) : QObject(parent), m_level(starterLevel()), m_stages(m_level) {
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, [this](bool clean) { emit modifiedChanged(!clean); });
}

Document::~Document() {
    // A dying stack clears itself, which is no news about the level.
    m_undoStack.disconnect();
}

void Document::reset(Level level) {
    const int lastColumn = std::max(m_level.columns(), level.columns()) - 1;
    m_level = std::move(level);
    takeNote({0, lastColumn, true});
    m_undoStack.clear();
    emit changed(0, lastColumn);
    emit rewound();
    emit replaced();
}

void Document::edit(const QString& name, const std::function<void(LevelEdit&)>& change, Gesture gesture) {
    LevelEdit edit(m_level);
    change(edit);
    EditLog log = edit.takeLog();
    if (log.empty())
        return;
    const EditLog::Extent extent = log.extent();
    takeNote(extent);
    m_undoStack.push(new Command(*this, name, std::move(log), gesture));
    emit changed(extent.firstColumn, extent.lastColumn);
}

void Document::tryOut(const std::function<void(LevelEdit&)>& change, Area reach,
                      const std::function<void(const Level&, const Stages&, Area)>& look) {
    LevelEdit edit(m_level, reach);
    change(edit);
    const EditLog log = edit.takeLog();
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

void Document::takeNote(const EditLog::Extent& extent) {
    ++m_revision;
    m_snapshot.reset();
    if (extent.markers)
        m_stages = Stages(m_level);
}

} // namespace sortie
