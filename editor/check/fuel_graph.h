#pragma once

#include "editor/check/chosen_stage.h"
#include "editor/view/canvas.h"

namespace sortie {

/// The fuel of the chosen stage's flight, under the columns that the canvas shows.
class FuelGraph : public QWidget {
    Q_OBJECT

public:
    FuelGraph(const Canvas& canvas, const ChosenStage& chosen);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPointF positionOf(flight::FuelReading reading) const;
    void drawPass(QPainter& painter, const flight::Pass& pass) const;
    void markTightest(QPainter& painter, flight::FuelReading tightest) const;
    QString caption() const;

    const Canvas& m_canvas;
    const ChosenStage& m_chosen;
};

} // namespace sortie
