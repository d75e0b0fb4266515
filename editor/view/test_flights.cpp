#include "editor/view/test_flights.h"

#include "editor/view/canvas_guides.h"
#include "game/desktop/text/translation.h"
#include "game/scramble/flight/course_ends.h"

#include <QPainter>

namespace sortie {
namespace {

void drawCross(QPainter& painter, QPointF centre, double arm) {
    for (const QPen& pen : {QPen(Qt::white, arm * 6 / 7, Qt::SolidLine, Qt::RoundCap),
                            QPen(QColor(225, 30, 50), arm * 3 / 7, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
        painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
    }
}

} // namespace

TestFlights::TestFlights(Canvas& canvas) : m_canvas(canvas), m_offer(new QPushButton(&canvas)) {
    m_offer->setObjectName("lastCrash");
    m_offer->setFocusPolicy(Qt::NoFocus);
    m_offer->move(10, 10);
    m_offer->hide();
    keepTranslated(m_offer, [this] { m_offer->hide(); });
    connect(m_offer, &QPushButton::clicked, this, &TestFlights::goToLastCrash);
    connect(&canvas.toolbox().document(), &Document::changed, m_offer, &QWidget::hide);
    connect(&canvas.toolbox().document(), &Document::replaced, this, &TestFlights::clear);
}

void TestFlights::add(flight::FlightLog log) {
    constexpr std::size_t mostKept = 100;
    if (m_logs.size() == mostKept)
        m_logs.pop_front();
    m_logs.push_back(std::move(log));
    m_offer->setVisible(!m_logs.back().crashes.empty());
    if (const std::optional<Cell> crash = lastCrash()) {
        m_offer->setText(tr("Go to the last crash, in column %1 (Ctrl+J)").arg(crash->column + 1));
        m_offer->adjustSize();
    }
    m_canvas.redraw();
    emit m_canvas.mapChanged();
}

void TestFlights::clear() {
    m_logs.clear();
    m_offer->hide();
    m_canvas.redraw();
    emit m_canvas.mapChanged();
}

std::optional<Cell> TestFlights::lastCrash() const {
    for (auto log = m_logs.rbegin(); log != m_logs.rend(); ++log)
        if (!log->crashes.empty())
            return flight::cellNear(m_canvas.toolbox().document().level(), log->crashes.back());
    return std::nullopt;
}

void TestFlights::goToLastCrash() {
    m_offer->hide();
    if (const std::optional<Cell> crash = lastCrash())
        m_canvas.goToCell(*crash);
}

void TestFlights::paint(QPainter& painter, const LevelView& view) {
    const QRect near = view.area.adjusted(-64, -64, 64, 64);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const flight::FlightLog& log : m_logs) {
        const QColor colour = &log == &m_logs.back() ? QColor(255, 214, 90) : QColor(150, 122, 56);
        for (const flight::Pass& pass : log.passes)
            guides::drawRoute(painter, view, pass.route, QPen(colour));
    }
    for (const flight::FlightLog& log : m_logs)
        for (const Point crash : log.crashes)
            if (const QPoint centre(view.xOf(crash.x), view.yOf(crash.y)); near.contains(centre))
                drawCross(painter, centre, 7 * guides::hairline(painter));
}

void TestFlights::paintOnMap(QPainter& painter, QSizeF scale) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const flight::FlightLog& log : m_logs)
        for (const Point crash : log.crashes)
            drawCross(painter, {crash.x * scale.width(), crash.y * scale.height()}, 3);
}

} // namespace sortie
