#include "game/desktop/view/frame_painter.h"

#include <QPainter>
#include <QWidget>

#include <cmath>
#include <utility>

namespace sortie {
namespace {

QRect scaledOutward(const QRect& area, double factor) {
    return QTransform::fromScale(factor, factor).mapRect(QRectF(area)).toAlignedRect();
}

/// At a fractional scale Qt rounds a region's edges either way, so it is taken as one rectangle with a rim.
QRegion clearOfRounding(const QRegion& region, double ratio) {
    return ratio == std::floor(ratio) || region.isEmpty() ? region : region.boundingRect().adjusted(-1, -1, 1, 1);
}

} // namespace

void FramePainter::updateAll() {
    m_frameIsReady = false;
    m_awaitsPaint = true;
    m_widget.update();
}

void FramePainter::updateChanges() {
    // The widget is hidden or behind, and a frame would be made for nothing.
    if (m_awaitsPaint)
        return updateAll();
    makeFrame();
    const double ratio = m_widget.devicePixelRatioF();
    QRegion changes;
    for (const QRect& pixels : m_changeFinder.changesIn(m_frame, m_widget.size() * ratio))
        changes += scaledOutward(pixels, 1 / ratio);
    m_frameIsReady = m_awaitsPaint = !changes.isEmpty();
    m_widget.update(clearOfRounding(changes, ratio));
}

void FramePainter::paint(QPainter& painter, const QRegion& exposed) {
    if (!std::exchange(m_frameIsReady, false)) {
        makeFrame();
        m_changeFinder.forget();
    }
    m_awaitsPaint = false;
    const double ratio = m_widget.devicePixelRatioF();
    std::vector<QRect> areas;
    for (const QRect& area : clearOfRounding(exposed, ratio))
        areas.push_back(scaledOutward(area, ratio));
    painter.save();
    useDevicePixels(painter);
    m_frame.paint(painter, areas);
    painter.restore();
}

void FramePainter::makeFrame() {
    m_frame.clear();
    if (m_flow.state().game == nullptr)
        return;
    m_screen.paint(
        [this](const std::vector<Shape>& shapes, PixelGrid grid, const Box& clip) {
            m_frame.clipTo(rectOf(clip));
            m_picturePainter.addTo(m_frame, shapes, grid);
        },
        m_widget.devicePixelRatioF());
}

} // namespace sortie
