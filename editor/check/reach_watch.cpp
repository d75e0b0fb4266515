#include "editor/check/reach_watch.h"

#include <QSettings>

#include <utility>

namespace sortie {
namespace {

constexpr auto reachMapKey = "check/reachMap";
/// Columns shaded on each side of the view. More are asked for when half of them have been scrolled in.
constexpr int spareColumns = 60;
constexpr int lateAfterMs = 200;

} // namespace

ReachWatch::ReachWatch(Canvas& canvas)
    : m_canvas(canvas), m_document(canvas.toolbox().document()), m_columns(m_document.level().columns()),
      m_enabled(QSettings().value(reachMapKey, true).toBool()) {
    m_patience.setSingleShot(true);
    m_patience.setInterval(lateAfterMs);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_late = !m_answered || m_answered->revision != m_document.revision();
        emit changed();
    });
    connect(&m_document, &Document::changed, this, &ReachWatch::noteEdit);
    connect(&m_document, &Document::replaced, this, &ReachWatch::forget);
    connect(&canvas, &Canvas::viewChanged, this, &ReachWatch::ask);
}

void ReachWatch::setActive(bool active) {
    m_active = active;
    if (active)
        ask();
    else if (!isCurrent())
        forget();
}

void ReachWatch::setEnabled(bool enabled) {
    m_enabled = enabled;
    QSettings().setValue(reachMapKey, enabled);
    m_mapper.reset();
    forget();
}

bool ReachWatch::isCurrent() const {
    const LevelView view = m_canvas.levelView();
    return m_answered && m_answered->revision == m_document.revision() &&
           m_answered->firstColumn <= view.firstColumn() - spareColumns / 2 &&
           m_answered->lastColumn >= view.lastColumn() + spareColumns / 2;
}

void ReachWatch::noteEdit() {
    // With columns inserted or deleted, old shading would lie in the wrong place.
    const int before = std::exchange(m_columns, m_document.level().columns());
    if (before != m_columns || !m_active)
        forget();
    else
        ask();
}

void ReachWatch::forget() {
    m_work.cancel();
    m_patience.stop();
    m_map = {};
    m_answered.reset();
    m_busy = false;
    m_late = false;
    ask();
    emit changed();
}

void ReachWatch::ask() {
    // An edit lets the job finish: cancelled by each step of a quick drag, no job ever would.
    if (!m_active || !m_enabled || m_busy || isCurrent())
        return;
    m_busy = true;
    m_patience.start();
    if (!m_mapper)
        m_mapper = std::make_shared<flight::ReachMapper>();

    const LevelView view = m_canvas.levelView();
    const Question question{m_document.revision(), view.firstColumn() - spareColumns, view.lastColumn() + spareColumns};
    m_work.start(
        [this, question, mapper = m_mapper, level = m_document.snapshot()](flight::Cancel cancel, const auto& reply) {
            if (auto map = mapper->update(level, question.firstColumn, question.lastColumn, cancel))
                reply([this, question, map = std::move(*map)] { take(question, map); });
        });
}

void ReachWatch::take(const Question& question, const flight::ReachMap& map) {
    m_busy = false;
    // An answer that edits have overtaken is better than the one before, but only if it came quickly.
    const bool wasSlow = !m_patience.isActive();
    m_patience.stop();
    if (!wasSlow || question.revision == m_document.revision()) {
        m_map = map;
        m_answered = question;
        m_late = false;
    }
    ask();
    emit changed();
}

} // namespace sortie
