#include "editor/view/minimap.h"

#include "editor/view/dock_layout.h"
#include "editor/view/stage_bar.h"
#include "game/desktop/text/translation.h"

#include <QMouseEvent>
#include <QPainter>

namespace sortie {

Minimap::Minimap(Canvas& canvas, QWidget* parent)
    : QWidget(parent), m_canvas(canvas), m_document(canvas.toolbox().document()) {
    setFixedHeight((isOnLowScreen(*this) ? 2 : 3) * playRows);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    keepTranslated(this, [this] { setAccessibleName(tr("Map of the whole course")); });
    connect(&canvas, &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&canvas, &Canvas::mapChanged, this, qOverload<>(&QWidget::update));
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(60);
    connect(&m_refresh, &QTimer::timeout, this, [this] {
        m_overview = {};
        update();
    });
    connect(&m_document, &Document::changed, this, [this] {
        if (!m_refresh.isActive())
            m_refresh.start();
    });
}

void Minimap::paintEvent(QPaintEvent*) {
    const QSize pixels = size() * devicePixelRatio();
    if (m_overview.size() != pixels)
        m_overview = levelOverview(m_document.level(), m_document.stages(), pixels);
    QPainter painter(this);
    painter.drawImage(rect(), m_overview);
    const QRect shown = frame().toRect() & rect();
    for (const QRect& rest : QRegion(rect()) - shown)
        painter.fillRect(rest, QColor(0, 0, 0, 70));
    for (CanvasOverlay* overlay : m_canvas.overlays()) {
        painter.save();
        overlay->paintOnMap(painter, {columnWidth() / cellWidth, 1.0 * height() / (playRows * cellHeight)});
        painter.restore();
    }
    paintStages(painter);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(shown.adjusted(1, 1, -1, -1));
}

void Minimap::paintStages(QPainter& painter) const {
    for (const Stage& stage : m_document.stages().all())
        painter.fillRect(qRound(stage.marker.column * columnWidth()), 0, 1, height(),
                         stageColour(m_document.level(), stage.number));
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    m_grip = frame().contains(event->position()) ? event->position().x() - frame().left() : frame().width() / 2;
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    m_canvas.scrollTo((event->position().x() - m_grip) / columnWidth());
}

double Minimap::columnWidth() const {
    return 1.0 * width() / std::max(m_document.level().columns(), 1);
}

QRectF Minimap::frame() const {
    constexpr double narrowest = 6;
    return {std::min(m_canvas.cellsAt({}).x * columnWidth(), width() - narrowest), 0,
            std::max(m_canvas.columnsAcross() * columnWidth(), narrowest), 1.0 * height()};
}

} // namespace sortie
