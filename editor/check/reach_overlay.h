#pragma once

#include "editor/check/reach_watch.h"
#include "editor/view/canvas_overlay.h"

#include <QBrush>
#include <QCoreApplication>

namespace sortie {

/// Shades the air of the reach map, and marks the columns where the course is blocked.
class ReachOverlay : public CanvasOverlay {
    Q_DECLARE_TR_FUNCTIONS(ReachOverlay)

public:
    explicit ReachOverlay(const ReachWatch& watch) : m_watch(watch) {}

    void paintBehind(QPainter& painter, const LevelView& view) override;
    void paint(QPainter& painter, const LevelView& view) override;

private:
    void prepare(QPainter& painter, const LevelView& view);

    const ReachWatch& m_watch;
    int m_hairline = 0; ///< What the patterns were made for.
    QBrush m_unreachable;
    QBrush m_deadEnd;
    QBrush m_blocked;
};

} // namespace sortie
