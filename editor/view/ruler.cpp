#include "editor/view/ruler.h"

#include "editor/model/level_commands.h"
#include "editor/model/stage_commands.h"
#include "editor/view/stage_bar.h"
#include "game/desktop/text/translation.h"

#include <QMouseEvent>
#include <QPainter>

namespace sortie {

Ruler::Ruler(Canvas& canvas, QWidget* parent) : QWidget(parent), m_canvas(canvas) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setContextMenuPolicy(Qt::PreventContextMenu);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Column ruler"));
        setToolTip(tr("Drag to select columns, or double-click to select a stage. Right-click for commands."));
    });
    connect(&canvas, &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&canvas.toolbox().document(), &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&canvas.toolbox(), &Toolbox::pointerChanged, this, qOverload<>(&QWidget::update));
    connect(&canvas.toolbox(), &Toolbox::selectionChanged, this, qOverload<>(&QWidget::update));
}

QSize Ruler::sizeHint() const {
    return {0, fontMetrics().height() + 6};
}

void Ruler::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const Area marked = commands::subject(m_canvas.toolbox());
    QColor highlight = palette().highlight().color();
    highlight.setAlpha(90);
    const QRectF band(QPointF(m_canvas.xOfColumn(marked.left), 0),
                      QPointF(m_canvas.xOfColumn(marked.right + 1), height()));
    painter.fillRect(band & rect(), highlight);

    const LevelView view = m_canvas.levelView();
    const double columnWidth = cellWidth * m_canvas.zoom();
    const int room = fontMetrics().horizontalAdvance(QString::number(view.lastColumn() + 1)) + 20;
    int step = 5;
    for (const int wider : {10, 20, 50, 100})
        step = step * columnWidth < room ? wider : step;

    QColor faint = palette().windowText().color();
    faint.setAlpha(90);
    for (int column = std::max(view.firstColumn() - step, 0); column <= view.lastColumn() + step; ++column) {
        const int x = qRound(m_canvas.xOfColumn(column));
        if (columnWidth >= 6 || column % 10 == 0)
            painter.fillRect(x, height() - (column % 10 == 0 ? 7 : 4), 1, 7, faint);
        // People count columns from 1.
        if ((column + 1) % step == 0 || (column == 0 && columnWidth >= 10))
            painter.drawText(QRectF(x + (columnWidth - room) / 2, 0, room, height() - 4), Qt::AlignCenter,
                             QString::number(column + 1));
    }

    const Document& document = m_canvas.toolbox().document();
    painter.setPen(Qt::black);
    for (const Stage& stage : document.stages().all()) {
        if (const QRectF flag = flagOf(stage); flag.intersects(rect())) {
            painter.fillRect(flag, stageColour(document.level(), stage.number));
            painter.drawText(flag, Qt::AlignCenter, QString::number(stage.number));
        }
    }
}

void Ruler::mousePressEvent(QMouseEvent* event) {
    Toolbox& toolbox = m_canvas.toolbox();
    m_firstDragged = columnAt(*event);
    m_pressedAt = event->position();
    const Area selection = toolbox.selection();
    const bool asksForMenu = event->button() == Qt::RightButton;
    toolbox.setTool(Tool::Select);
    toolbox.pointAt(Pointer::inCell({m_firstDragged, toolbox.cell().row}));
    toolbox.pin();
    if (!asksForMenu || !selection.holds({m_firstDragged, selection.top}))
        toolbox.select(Area::ofColumns(m_firstDragged, m_firstDragged));
    m_canvas.setFocus(Qt::MouseFocusReason);
    if (asksForMenu)
        emit menuRequested(event->globalPosition().toPoint());
}

void Ruler::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton) || m_firstDragged == noColumn)
        return;
    const int column = columnAt(*event);
    m_canvas.toolbox().select(Area::ofColumns(std::min(column, m_firstDragged), std::max(column, m_firstDragged)));
    if (event->position().x() < 0 || event->position().x() > width())
        m_canvas.reveal({column, m_canvas.toolbox().cell().row});
}

void Ruler::mouseReleaseEvent(QMouseEvent* event) {
    for (const Stage& stage : m_canvas.toolbox().document().stages().all())
        if (const QRectF flag = flagOf(stage);
            event->button() == Qt::LeftButton && flag.contains(m_pressedAt) && flag.contains(event->position()))
            commands::selectStage(m_canvas.toolbox(), stage.marker.column);
}

void Ruler::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (event->button() == Qt::LeftButton) {
        commands::selectStage(m_canvas.toolbox(), m_firstDragged);
        m_firstDragged = noColumn;
    }
}

QRectF Ruler::flagOf(const Stage& stage) const {
    return {m_canvas.xOfColumn(stage.marker.column), 0, 0.8 * height(), 1.0 * height()};
}

int Ruler::columnAt(const QMouseEvent& event) const {
    return std::clamp(static_cast<int>(m_canvas.cellsAt(event.position()).x), 0,
                      std::max(m_canvas.toolbox().document().level().columns() - 1, 0));
}

} // namespace sortie
