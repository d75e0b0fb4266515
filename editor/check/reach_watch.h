#pragma once

#include "editor/check/background_work.h"
#include "editor/view/canvas.h"
#include "game/scramble/flight/reach_map.h"

#include <QTimer>

namespace sortie {

/// Keeps a reach map of the part of the level that a canvas shows.
class ReachWatch : public QObject {
    Q_OBJECT

public:
    explicit ReachWatch(Canvas& canvas);

    /// No work is done while inactive.
    void setActive(bool active);
    /// The user's switch, remembered between runs.
    bool isEnabled() const { return m_enabled; }
    void setEnabled(bool enabled);

    /// Empty until there is one. During a drag it can be a step or two behind the level.
    const flight::ReachMap& map() const { return m_map; }
    /// The document's revision that the map is of, or 0.
    quint64 revision() const { return m_answered ? m_answered->revision : 0; }
    /// The map is of the level as it is now, and covers the view.
    bool isCurrent() const;
    /// The map has been behind the level for long enough to mislead.
    bool isLate() const { return m_late; }

signals:
    void changed();

private:
    struct Question {
        quint64 revision = 0;
        int firstColumn = 0;
        int lastColumn = 0;
    };

    void noteEdit();
    void forget();
    void ask();
    void take(const Question& question, const flight::ReachMap& map);

    Canvas& m_canvas;
    const Document& m_document;
    flight::ReachMap m_map;
    std::optional<Question> m_answered;
    int m_columns;
    bool m_enabled;
    bool m_active = false;
    bool m_busy = false;
    bool m_late = false;
    QTimer m_patience;
    std::shared_ptr<flight::ReachMapper> m_mapper; ///< Only jobs use it.
    BackgroundWork m_work{QThread::LowPriority};
};

} // namespace sortie
