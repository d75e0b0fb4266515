#pragma once

#include "editor/view/canvas.h"
#include "game/scramble/flight/flight_log.h"

#include <QPushButton>

#include <deque>

namespace sortie {

/// The lines that people's flights took, with a cross at each crash. They add up until they are cleared.
class TestFlights : public QObject, public CanvasOverlay {
    Q_OBJECT

public:
    explicit TestFlights(Canvas& canvas);

    /// If it crashed, a button over the grid offers to go there.
    void add(flight::FlightLog log);
    void clear();
    bool isEmpty() const { return m_logs.empty(); }
    std::optional<Cell> lastCrash() const;
    void goToLastCrash();

    void paint(QPainter& painter, const LevelView& view) override;
    void paintOnMap(QPainter& painter, QSizeF scale) override;

private:
    Canvas& m_canvas;
    std::deque<flight::FlightLog> m_logs; ///< The newest last.
    QPushButton* m_offer;
};

} // namespace sortie
