#include "editor/view/canvas.h"

#include "editor/view/canvas_guides.h"
#include "game/desktop/painter/picture_painter.h"
#include "game/desktop/text/translation.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QtMath>

#include <array>

namespace sortie {
namespace {

constexpr std::array zoomSteps{0.125, 0.1875, 0.25, 0.375, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0};

} // namespace

Canvas::Canvas(Toolbox& toolbox, QWidget* parent) : QAbstractScrollArea(parent), m_toolbox(toolbox) {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setLayoutDirection(Qt::LeftToRight);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Level grid"));
        setAccessibleDescription(
            tr("The arrow keys move the cursor, Enter uses the tool, and Shift with an arrow drags."));
    });

    const Document& document = toolbox.document();
    connect(&document, &Document::changed, this, [this, &document] {
        if (m_levelSize != QSize(document.level().columns(), document.level().rows()))
            layOut();
        redraw();
    });
    connect(&toolbox, &Toolbox::pointerChanged, this, &Canvas::redraw);
    connect(&toolbox, &Toolbox::selectionChanged, this, &Canvas::redraw);
    connect(&toolbox, &Toolbox::actedOn, this, [this](Area area) {
        if (area.within(cellsInView()).empty()) {
            reveal({area.right, area.top});
            reveal(area.topLeft());
        }
    });
}

LevelView Canvas::levelView() const {
    const double ratio = devicePixelRatio();
    const double spareHeight = viewport()->height() - m_levelSize.height() * cellHeight * m_zoom;
    const QPointF origin(-horizontalScrollBar()->value(),
                         spareHeight > 0 ? spareHeight / 2 : -verticalScrollBar()->value());
    return {m_zoom * ratio, (origin * ratio).toPoint(),
            QRect(0, 0, qCeil(viewport()->width() * ratio), qCeil(viewport()->height() * ratio))};
}

PointF Canvas::cellsAt(QPointF position) const {
    const LevelView view = levelView();
    const QPointF world = (position * devicePixelRatio() - view.origin) / view.scale;
    return {world.x() / cellWidth, world.y() / cellHeight};
}

QPointF Canvas::positionOf(PointF cells) const {
    const LevelView view = levelView();
    return (QPointF(cells.x * cellWidth, cells.y * cellHeight) * view.scale + view.origin) / devicePixelRatio();
}

double Canvas::columnsAcross() const {
    return viewport()->width() / (cellWidth * m_zoom);
}

void Canvas::setZoom(double zoom, QPointF anchor) {
    const PointF cells = cellsAt(anchor);
    m_fitsRows = false;
    m_zoom = std::clamp(zoom, zoomSteps.front(), zoomSteps.back());
    m_corner = QPointF(cells.x * cellWidth, cells.y * cellHeight) - anchor / m_zoom;
    m_corner.rx() = std::max(m_corner.x(), 0.0);
    layOut();
}

void Canvas::zoomBySteps(int steps, QPointF anchor) {
    // A fitted zoom lies between the steps, and one that is nearly the same is not worth a notch of the wheel.
    const auto from = steps > 0 ? std::upper_bound(zoomSteps.begin(), zoomSteps.end(), m_zoom * 1.1) - 1
                                : std::lower_bound(zoomSteps.begin(), zoomSteps.end(), m_zoom / 1.1);
    setZoom(zoomSteps[std::clamp<qsizetype>(from - zoomSteps.begin() + steps, 0, zoomSteps.size() - 1)], anchor);
}

void Canvas::fitRows() {
    m_fitsRows = true;
    m_corner.setY(0);
    layOut();
}

void Canvas::scrollBy(QPoint pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

void Canvas::scrollTo(double column) {
    m_corner.setX(std::clamp<double>(column, 0, m_levelSize.width()) * cellWidth);
    layOut();
}

void Canvas::reveal(Cell cell) {
    const double margin = std::min(3.0, columnsAcross() / 4);
    const QPointF first = positionOf({cell.column - margin, 1.0 * cell.row});
    const QPointF last = positionOf({cell.column + 1 + margin, cell.row + 1.0});
    const auto needed = [](double from, double to, int room) {
        return from < 0 ? qFloor(from) : std::max(qCeil(to) - room, 0);
    };
    scrollBy({needed(first.x(), last.x(), viewport()->width()), needed(first.y(), last.y(), viewport()->height())});
}

void Canvas::goToCell(Cell cell) {
    m_toolbox.release();
    scrollTo(cell.column - columnsAcross() / 4);
    reveal(cell);
    m_toolbox.pointAt(Pointer::inCell(cell));
    m_toolbox.settle();
    m_toolbox.leave();
}

void Canvas::setShowsGrid(bool shown) {
    m_showsGrid = shown;
    redraw();
}

void Canvas::addOverlay(CanvasOverlay* overlay) {
    m_overlays.push_back(overlay);
    redraw();
}

void Canvas::removeOverlay(CanvasOverlay* overlay) {
    std::erase(m_overlays, overlay);
    redraw();
}

void Canvas::paintEvent(QPaintEvent*) {
    const Document& document = m_toolbox.document();
    const LevelView view = levelView();
    QPainter painter(viewport());
    useDevicePixels(painter);
    paintLevel(painter, document.level(), document.stages(), view);

    const std::shared_ptr<const Stroke> stroke = m_toolbox.preview();
    if (stroke && !(m_toolbox.isStroking() && stroke->isLive()))
        paintPreview(painter, *stroke, view);
    guides::shadeOutside(painter, view, document.level(), palette());
    if (m_showsGrid)
        guides::drawGrid(painter, view, document.level().rows());

    for (CanvasOverlay* overlay : m_overlays) {
        if (!overlay->shown)
            continue;
        painter.save();
        overlay->paint(painter, view);
        painter.restore();
    }
    guides::drawSelection(painter, view, m_toolbox.selection());
    guides::drawFrame(painter, view, stroke ? stroke->outline() : Area::between(m_toolbox.cell(), m_toolbox.cell()));
}

void Canvas::paintLevel(QPainter& painter, const Level& level, const Stages& stages, const LevelView& view) {
    m_levelPainter.paintSky(painter, level, stages, view);
    for (CanvasOverlay* overlay : m_overlays) {
        if (!overlay->shown)
            continue;
        painter.save();
        overlay->paintBehind(painter, view);
        painter.restore();
    }
    m_levelPainter.paintTerrain(painter, level, stages, view);
    m_levelPainter.paintObjects(painter, level, view);
}

void Canvas::paintPreview(QPainter& painter, const Stroke& stroke, const LevelView& view) {
    // Wide enough that a fill finds its way round what is just off the screen.
    constexpr int margin = 200;
    Document& document = m_toolbox.document();
    const auto paintChange = [&](const Level& level, const Stages& stages, Area changed) {
        LevelView part = view;
        if (stages == document.stages()) {
            part.area.setLeft(std::max(view.area.left(), view.xOf((changed.left - 1) * cellWidth)));
            part.area.setRight(std::min(view.area.right(), view.xOf((changed.right + 2) * cellWidth)));
        }
        if (part.area.isEmpty())
            return;
        QImage layer(part.area.size(), QImage::Format_RGB32);
        QPainter layerPainter(&layer);
        layerPainter.translate(-part.area.topLeft());
        paintLevel(layerPainter, level, stages, part);
        painter.setOpacity(m_toolbox.isStroking() ? 1 : 0.55);
        painter.drawImage(part.area.topLeft(), layer);
        painter.setOpacity(1);
    };
    document.tryOut([&](LevelEdit& edit) { stroke.apply(edit); },
                    Area::ofColumns(view.firstColumn() - margin, view.lastColumn() + margin), paintChange);
}

void Canvas::resizeEvent(QResizeEvent*) {
    layOut();
}

void Canvas::scrollContentsBy(int, int) {
    if (m_layingOut)
        return;
    m_corner = QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()) / m_zoom;
    announceView();
}

void Canvas::layOut() {
    const Level& level = m_toolbox.document().level();
    const QSize room = viewport()->size();
    m_levelSize = {level.columns(), level.rows()};
    if (m_fitsRows) {
        const int rowPixels = qFloor(room.height() * devicePixelRatio() / playRows);
        m_zoom = std::clamp(rowPixels / devicePixelRatio() / cellHeight, zoomSteps.front(), zoomSteps.back());
    }
    {
        const QScopedValueRollback layingOut(m_layingOut, true);
        const auto setUp = [this](QScrollBar* bar, double range, int page, int step, double corner) {
            bar->setRange(0, std::max(qFloor(range), 0));
            bar->setPageStep(page);
            bar->setSingleStep(qCeil(step * m_zoom));
            bar->setValue(qRound(corner * m_zoom));
        };
        // Half a view of room past the end, to paint the level longer in.
        setUp(horizontalScrollBar(), level.columns() * cellWidth * m_zoom - room.width() / 2.0, room.width(), cellWidth,
              m_corner.x());
        setUp(verticalScrollBar(), level.rows() * cellHeight * m_zoom - room.height(), room.height(), cellHeight,
              m_corner.y());
    }
    announceView();
}

void Canvas::announceView() {
    redraw();
    emit viewChanged();
    if (isVisible())
        m_toolbox.keepCursorIn(cellsInView());
}

Area Canvas::cellsInView() const {
    return Area::between(Pointer{cellsAt({})}.cell(), Pointer{cellsAt(viewport()->rect().bottomRight())}.cell())
        .within({0, 0, maxColumns - 1, m_levelSize.height() - 1});
}

} // namespace sortie
