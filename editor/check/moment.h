#pragma once

#include "editor/check/chosen_stage.h"
#include "editor/view/canvas.h"
#include "game/scramble/flight/timeline.h"

#include <QTimer>

namespace sortie {

/// One moment of the chosen stage's flight, drawn on the grid: where the pointer rests on the route, or else where
/// the time handle was left.
class Moment : public QObject, public CanvasOverlay {
    Q_OBJECT

public:
    Moment(Canvas& canvas, const ChosenStage& chosen);

    /// Null until the flight is known.
    const flight::Timeline* timeline() const { return m_timeline.get(); }
    std::optional<int> tick() const { return m_pointed ? m_pointed : m_handle; }
    /// Sets the time handle, and scrolls as far as it takes to show the ship. Nothing puts it away.
    void setHandle(std::optional<int> tick);
    /// Moves the handle on from the moment, or else from the cell that commands act on.
    void step(int ticks);
    /// Where watching starts: at the moment, or else a little before the cell that commands act on.
    int tickHere() const;
    /// Pointing does nothing while the route is not drawn.
    void setFollowsPointer(bool follows);

    void paint(QPainter& painter, const LevelView& view) override;

signals:
    void changed();

private:
    void followFlight();
    void followPointer();
    std::optional<int> tickUnderPointer() const;

    Canvas& m_canvas;
    const ChosenStage& m_chosen;
    std::shared_ptr<const Replay> m_replay;
    std::shared_ptr<const flight::Timeline> m_timeline;
    std::optional<int> m_pointed;
    std::optional<int> m_handle;
    bool m_followsPointer = true;
    QTimer m_rest; ///< A pointer that only crosses the route shows nothing.
    PicturePainter m_painter;
    BackgroundWork m_work{QThread::LowestPriority};
};

} // namespace sortie
