#pragma once

#include "editor/check/moment.h"

#include <QWidget>

namespace sortie {

/// The time handle, under the column that the ship has reached. A right click puts it away.
class TimeStrip : public QWidget {
    Q_OBJECT

public:
    TimeStrip(const Canvas& canvas, Moment& moment);

    QSize sizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const Canvas& m_canvas;
    Moment& m_moment;
};

} // namespace sortie
