#include "editor/check/moment.h"

#include "editor/check/check_marks.h"
#include "editor/view/canvas_guides.h"
#include "game/scramble/flight/course_ends.h"
#include "game/scramble/scenery/screen.h"

#include <QPainter>

namespace sortie {

Moment::Moment(Canvas& canvas, const ChosenStage& chosen) : m_canvas(canvas), m_chosen(chosen) {
    m_rest.setSingleShot(true);
    m_rest.setInterval(220);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        m_pointed = tickUnderPointer();
        emit changed();
    });
    connect(&chosen, &ChosenStage::changed, this, &Moment::followFlight);
    connect(&canvas.toolbox(), &Toolbox::pointerChanged, this, &Moment::followPointer);
    connect(this, &Moment::changed, &canvas, &Canvas::redraw);
}

void Moment::followFlight() {
    if (std::exchange(m_replay, m_chosen.replay()) == m_chosen.replay())
        return;
    m_timeline.reset();
    m_pointed = m_handle = std::nullopt;
    m_work.cancel();
    if (m_replay) {
        m_work.start([this, replay = m_replay](flight::Cancel cancel, const auto& reply) {
            reply([this, timeline = std::make_shared<const flight::Timeline>(replay, cancel)] {
                m_timeline = timeline;
                emit changed();
            });
        });
    }
    emit changed();
}

std::optional<int> Moment::tickUnderPointer() const {
    const Toolbox& toolbox = m_canvas.toolbox();
    if (!m_timeline || !m_followsPointer || toolbox.isStroking() || !toolbox.preview())
        return std::nullopt;
    const PointF cells = toolbox.pointer().at;
    const Point place{qRound(cells.x * cellWidth), qRound(cells.y * cellHeight)};
    const int tick = m_timeline->tickNear(place);
    // Once it has the route, it holds on a little longer.
    const double reach = (m_pointed ? 24 : 9) / m_canvas.zoom();
    const PointF way = exact(m_timeline->centreAt(tick) - place);
    return way.dot(way) <= reach * reach ? std::optional(tick) : std::nullopt;
}

void Moment::followPointer() {
    if (!m_pointed && m_timeline)
        m_rest.start();
    else if (const std::optional<int> tick = tickUnderPointer(); std::exchange(m_pointed, tick) != tick)
        emit changed();
}

void Moment::setFollowsPointer(bool follows) {
    m_followsPointer = follows;
    followPointer();
}

void Moment::setHandle(std::optional<int> tick) {
    m_pointed.reset();
    m_rest.stop();
    m_handle = tick && m_timeline ? std::optional(std::clamp(*tick, 0, m_timeline->lastTick())) : std::nullopt;
    if (m_handle)
        m_canvas.reveal(flight::cellNear(*m_replay->setup.level, m_timeline->centreAt(*m_handle)));
    emit changed();
}

void Moment::step(int ticks) {
    if (m_timeline)
        setHandle(tick() ? *tick() + ticks : m_timeline->tickAbove(cornerOf(m_canvas.toolbox().cell()).x));
}

int Moment::tickHere() const {
    if (tick() || !m_timeline)
        return tick().value_or(0);
    const int above = m_timeline->tickAbove(cornerOf(m_canvas.toolbox().cell()).x);
    // Past the flight's end there is nothing to watch.
    return above >= m_timeline->lastTick() - 1 ? 0 : std::max(above - ticksPerSecond, 0);
}

void Moment::paint(QPainter& painter, const LevelView& view) {
    if (!tick())
        return;
    const scramble::Scramble game = m_timeline->gameAt(*tick());
    const QRect field =
        guides::rectOf(view, {game.world().fieldLeft(), 0, game.course().rules.fieldWidth, fieldHeight});
    // What the cells hold is veiled, so that what is there at this moment stands out.
    painter.setClipRect(field & view.area);
    painter.fillRect(field, QColor(4, 5, 15, 150));
    Picture picture{.reducedEffects = true};
    scramble::drawAction(game, picture, {});
    m_painter.paint(painter, picture, view.origin, view.scale);
    painter.setClipping(false);
    painter.setPen(QPen(marks::routeColour, guides::hairline(painter)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(field.adjusted(0, 0, -1, -1));
}

} // namespace sortie
