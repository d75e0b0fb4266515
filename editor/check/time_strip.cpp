#include "editor/check/time_strip.h"

#include "editor/check/check_marks.h"
#include "game/desktop/text/translation.h"

#include <QMouseEvent>
#include <QPainter>

namespace sortie {

TimeStrip::TimeStrip(const Canvas& canvas, Moment& moment) : m_canvas(canvas), m_moment(moment) {
    setObjectName("timeStrip");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::SizeHorCursor);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Time handle"));
        setToolTip(tr("Drag to see the flight at that moment. A right click puts the handle away."));
    });
    connect(&moment, &Moment::changed, this, qOverload<>(&QWidget::update));
    connect(&canvas, &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
}

void TimeStrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(24, 30, 50));
    const flight::Timeline* timeline = m_moment.timeline();
    if (timeline == nullptr)
        return;
    const auto onStrip = [&](int worldX) { return m_canvas.xOfColumn(1.0 * worldX / cellWidth); };
    for (const int mark : timeline->secondMarks())
        if (const double x = onStrip(mark); x >= 0 && x < width())
            painter.fillRect(QRectF(x, height() / 2.0 - 2, 1, 4), QColor(130, 145, 180));

    // Put away, it waits at the start of the flight, or at the left edge once that has scrolled by.
    const std::optional<int> tick = m_moment.tick();
    const QString text = "◂ " + (tick ? tr("%1 s").arg(1.0 * *tick / ticksPerSecond, 0, 'f', 1) : tr("Time")) + " ▸";
    QRectF handle(0, 0, fontMetrics().horizontalAdvance(text) + 12, height());
    const double centre = onStrip(timeline->centreAt(tick.value_or(0)).x);
    handle.moveLeft(std::max(std::min(centre - handle.width() / 2, width() - handle.width()), 0.0));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tick ? marks::routeColour : QColor(70, 84, 120));
    painter.drawRoundedRect(handle, 4, 4);
    painter.setPen(tick ? Qt::black : Qt::white);
    painter.drawText(handle, Qt::AlignCenter, text);
}

void TimeStrip::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton)
        m_moment.setHandle(std::nullopt);
    else
        mouseMoveEvent(event);
}

void TimeStrip::mouseMoveEvent(QMouseEvent* event) {
    if (m_moment.timeline() != nullptr && event->buttons().testFlag(Qt::LeftButton))
        m_moment.setHandle(m_moment.timeline()->tickAbove(qRound(m_canvas.cellsAt(event->position()).x * cellWidth),
                                                          m_moment.tick().value_or(0)));
}

} // namespace sortie
