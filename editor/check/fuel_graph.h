#pragma once

#include "editor/check/chosen_stage.h"
#include "editor/check/playtest_runner.h"
#include "editor/view/canvas.h"

namespace sortie {

/// The fuel of the chosen stage's flight, and of the regular simulated player, under the columns that the canvas shows.
class FuelGraph : public QWidget {
    Q_OBJECT

public:
    FuelGraph(const Canvas& canvas, const ChosenStage& chosen, const PlaytestRunner& players);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPointF positionOf(flight::FuelReading reading) const;
    QPolygonF curveOf(const std::vector<flight::FuelReading>& fuel) const;
    void drawPlayers(QPainter& painter) const;
    void drawPasses(QPainter& painter, const std::vector<flight::Pass>& passes) const;
    void markTightest(QPainter& painter, flight::FuelReading tightest) const;
    QString caption() const;
    /// What the dashed line is. It stands after the caption.
    QString playersKey() const;
    int playersKeyLeft() const;

    const Canvas& m_canvas;
    const ChosenStage& m_chosen;
    const PlaytestRunner& m_players;
};

} // namespace sortie
