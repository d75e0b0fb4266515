#pragma once

#include "editor/view/canvas.h"
#include "editor/view/short_list.h"
#include "game/scramble/level/problems.h"

#include <QListWidget>
#include <QThreadPool>
#include <QTimer>

namespace sortie {

/// Lists the level's problems and marks them on the canvas. They are found on another thread, when editing pauses.
class ProblemsPanel : public ShortList<QListWidget>, public CanvasOverlay {
    Q_OBJECT

public:
    explicit ProblemsPanel(Canvas& canvas, QWidget* parent = nullptr);

    /// While it is not watching, changes are only noted.
    void setWatching(bool watching);
    /// Problems that were found elsewhere. They are listed last.
    void setAdvice(std::vector<Problem> advice);
    int problemCount() const { return static_cast<int>(m_problems.size()); }
    /// Goes to the next problem after the cursor.
    void goToNext();

    void paint(QPainter& painter, const LevelView& view) override;

signals:
    void listed();

private:
    /// A remedy and the notes on reading are listed first, and belong to no cell.
    int firstProblemRow() const { return count() - problemCount(); }
    void offerWideRules();
    void search();
    void list();
    void goTo(int row);

    Canvas& m_canvas;
    const Document& m_document;
    std::vector<Problem> m_problems;
    std::ptrdiff_t m_adviceCount = 0; ///< Of those, at the end.
    std::optional<quint64> m_searchedRevision;
    bool m_watching = false;
    QTimer m_pause;
    QThreadPool m_searcher; ///< Last, so that it waits for its search before anything else is destroyed.
};

} // namespace sortie
