#include "editor/check/fuel_graph.h"

#include "editor/check/check_marks.h"
#include "editor/check/verdict_wording.h"
#include "editor/view/dock_layout.h"
#include "game/desktop/text/translation.h"
#include "game/scramble/rules/motion.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace sortie {
namespace {

/// Dark in every theme, like the sky above it.
constexpr QColor graphBackground(14, 18, 32);
constexpr int graphMargin = 4;
constexpr int captionIndent = 6;

} // namespace

FuelGraph::FuelGraph(const Canvas& canvas, const ChosenStage& chosen, const PlaytestRunner& players)
    : m_canvas(canvas), m_chosen(chosen), m_players(players) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setLayoutDirection(Qt::LeftToRight);
    const auto refresh = [this] {
        setAccessibleName(tr("Fuel graph"));
        setAccessibleDescription(caption());
        update();
    };
    keepTranslated(this, refresh);
    connect(&chosen, &ChosenStage::changed, this, refresh);
    connect(&players, &PlaytestRunner::changed, this, refresh);
    connect(&canvas, &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
}

QSize FuelGraph::sizeHint() const {
    return {0, (isOnLowScreen(*this) ? 1 : 2) * fontMetrics().height() + 2 * graphMargin};
}

void FuelGraph::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), graphBackground);
    for (const int fuel : {0, scramble::fullFuel / 2, scramble::fullFuel})
        painter.fillRect(0, qRound(positionOf({0, fuel}).y()), width(), 1, QColor(255, 255, 255, 30));

    if (const flight::FlightLog* log = m_chosen.log()) {
        painter.setOpacity(m_chosen.isLogCurrent() ? 1 : marks::staleOpacity);
        drawPasses(painter, log->passes);
        painter.setOpacity(1);
    }
    drawPlayers(painter);
    painter.setPen(QColor(225, 230, 240));
    painter.drawText(rect().adjusted(captionIndent, 0, 0, -graphMargin), Qt::AlignLeft | Qt::AlignBottom, caption());
    if (m_chosen.isLogCurrent())
        markTightest(painter, m_chosen.log()->tightest);
}

QPointF FuelGraph::positionOf(flight::FuelReading reading) const {
    const double room = height() - 2 * graphMargin;
    return {m_canvas.xOfColumn(reading.column + 0.5), graphMargin + room - room * reading.fuel / scramble::fullFuel};
}

QPolygonF FuelGraph::curveOf(const std::vector<flight::FuelReading>& fuel) const {
    const LevelView view = m_canvas.levelView();
    QPolygonF curve;
    auto reading = std::ranges::lower_bound(fuel, view.firstColumn() - 1, {}, &flight::FuelReading::column);
    for (; reading != fuel.end() && reading->column <= view.lastColumn() + 2; ++reading)
        curve << positionOf(*reading);
    return curve;
}

void FuelGraph::drawPlayers(QPainter& painter) const {
    if (m_players.stages().empty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(marks::playerColour, 0, Qt::DashLine));
    for (const auto& [marker, figures] : m_players.stages()) {
        painter.setOpacity(figures.current ? 1 : marks::staleOpacity);
        painter.drawPolyline(curveOf(figures.result.fuel));
    }
    painter.setOpacity(1);
    painter.drawText(rect().adjusted(playersKeyLeft(), 0, 0, -graphMargin), Qt::AlignLeft | Qt::AlignBottom,
                     playersKey());
}

void FuelGraph::drawPasses(QPainter& painter, const std::vector<flight::Pass>& passes) const {
    const double empty = positionOf({}).y();
    QPainterPath curves;
    // Filled as one, or passes over the same columns would add up to a solid colour.
    QPainterPath under;
    under.setFillRule(Qt::WindingFill);
    for (const flight::Pass& pass : passes) {
        const QPolygonF curve = curveOf(pass.fuel);
        if (curve.isEmpty())
            continue;
        curves.addPolygon(curve);
        under.addPolygon(QPolygonF(curve) << QPointF(curve.last().x(), empty) << QPointF(curve.first().x(), empty));
    }

    QColor fill = marks::routeColour;
    fill.setAlpha(55);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(under, fill);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(curves, QPen(marks::routeColour, 0));
}

void FuelGraph::markTightest(QPainter& painter, flight::FuelReading tightest) const {
    const QPointF place = positionOf(tightest);
    if (place.x() < 0 || place.x() > width())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(marks::undecidedColour, 1.5));
    painter.setBrush(graphBackground);
    painter.drawLine(QLineF(place.x(), 0, place.x(), height()));
    painter.drawEllipse(place, 3.5, 3.5);

    const QString text = tr("Tightest: %1%").arg(tightest.percent());
    // Left of the mark the curve is nearly level, so the other half of the graph is free.
    QRectF label(QPointF(), fontMetrics().size(Qt::TextSingleLine, text) + QSize(14, 0));
    label.moveTopRight(
        {place.x(), 2 * tightest.fuel < scramble::fullFuel ? 1 : height() - graphMargin - label.height()});
    const int captionEnd = playersKeyLeft() + fontMetrics().horizontalAdvance(playersKey());
    if (label.left() < captionEnd)
        label.moveLeft(std::max<double>(place.x(), captionEnd));
    painter.drawText(label, Qt::AlignCenter, text);
}

QString FuelGraph::playersKey() const {
    return m_players.stages().empty() ? QString() : tr("- - regular player");
}

int FuelGraph::playersKeyLeft() const {
    return 3 * captionIndent + fontMetrics().horizontalAdvance(caption());
}

QString FuelGraph::caption() const {
    if (m_chosen.log() == nullptr)
        return tr("Fuel: no flight to show");
    return m_chosen.isLogCurrent() ? tr("Fuel from stage %1").arg(m_chosen.marker()) : tr("Fuel: out of date");
}

} // namespace sortie
