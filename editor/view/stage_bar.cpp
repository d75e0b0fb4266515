#include "editor/view/stage_bar.h"

#include "editor/model/stage_commands.h"
#include "game/desktop/text/translation.h"
#include "game/scramble/scenery/looks.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace sortie {

QColor stageColour(const Level& level, int number) {
    return {paletteOf(level.settings.lookOf(number)).rim};
}

StageBar::StageBar(Canvas& canvas, QWidget* parent) : QWidget(parent), m_canvas(canvas), m_toolbox(canvas.toolbox()) {
    setFixedHeight(16);
    setCursor(Qt::OpenHandCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Order of the stages"));
        setToolTip(tr("Click a stage to select it, or drag to move it. Ctrl copies; right-click for more."));
    });
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(60);
    connect(&m_refresh, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&m_toolbox, &Toolbox::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&m_toolbox.document(), &Document::changed, this, [this] {
        endDrag();
        if (!m_refresh.isActive())
            m_refresh.start();
    });
}

int StageBar::Drag::gap() const {
    return static_cast<int>(
        std::ranges::count_if(tabs, [this](const Tab& tab) { return tab.rect.center().x() < pressedAt + offset; }));
}

std::vector<StageBar::Tab> StageBar::tabs() const {
    const Level& level = m_toolbox.document().level();
    const std::vector<StageSpan> spans = stageSpans(level, m_toolbox.document().stages());
    const auto xOf = [&](int column) { return qRound(1.0 * column * width() / level.columns()); };
    const int narrowest = height();
    std::vector<Tab> all;
    int end = 0;
    for (const StageSpan& span : spans) {
        // Short stages are widened at their neighbours' expense, so that each can be read and grabbed.
        const int limit = width() - narrowest * static_cast<int>(spans.size() - all.size() - 1);
        const int left = std::min(std::max(xOf(span.area.left), end), limit - narrowest);
        end = std::min(std::max(xOf(span.area.right + 1), left + narrowest), limit);
        all.push_back({span, QRect(left, 0, end - left - 1, height())});
    }
    return all;
}

void StageBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QFont bold = font();
    bold.setBold(true);
    bold.setPixelSize(11);
    painter.setFont(bold);
    const bool dragging = m_drag && m_drag->begun;
    painter.setOpacity(dragging ? 0.45 : 1);
    for (const Tab& tab : tabs())
        paintTab(painter, tab);
    if (!dragging)
        return;

    painter.setOpacity(0.9);
    Tab carried = m_drag->tabs[m_drag->index];
    // Short, so that it does not hide where it is going.
    carried.rect = QRect(m_drag->pressedAt + m_drag->offset - 8, 0, std::min(carried.rect.width(), 80), height());
    paintTab(painter, carried);
    if (m_drag->copies)
        painter.drawText(carried.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter, "+");
    const int gap = m_drag->gap();
    const int x = gap == 0 ? m_drag->tabs.front().rect.left() : m_drag->tabs[gap - 1].rect.right() + 1;
    painter.setOpacity(1);
    painter.fillRect(std::max(std::min(x - 2, width() - 5), 0), 0, 5, height(), palette().windowText());
}

void StageBar::paintTab(QPainter& painter, const Tab& tab) const {
    const Level& level = m_toolbox.document().level();
    const bool selected = tab.span.area == m_toolbox.selection();
    painter.fillRect(tab.rect, selected ? palette().highlight().color() : stageColour(level, tab.span.number));
    painter.setPen(selected ? palette().highlightedText().color() : Qt::black);
    const QRect label = tab.rect.adjusted(4, 0, -2, 0);
    constexpr std::size_t mostBytes = 2000; // More than a tab can show.
    const QString name =
        QString::fromStdString(level.settings.styles[tab.span.number - 1].name.substr(0, mostBytes)).simplified();
    constexpr int numberWidth = 13;
    painter.drawText(label, Qt::AlignVCenter, QString::number(tab.span.number));
    painter.drawText(label.adjusted(numberWidth, 0, 0, 0), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(name, Qt::ElideRight, label.width() - numberWidth));
}

void StageBar::mousePressEvent(QMouseEvent* event) {
    endDrag();
    m_toolbox.release();
    std::vector<Tab> all = tabs();
    const int x = event->position().toPoint().x();
    const auto tab = std::ranges::find_if(all, [&](const Tab& each) { return x <= each.rect.right() + 1; });
    if (tab == all.end())
        return;
    const int column = tab->span.area.left;
    m_canvas.setFocus(Qt::MouseFocusReason);
    m_canvas.goToCell({column, m_toolbox.cell().row});
    commands::selectStage(m_toolbox, column);
    if (event->button() == Qt::RightButton) {
        emit menuRequested(event->globalPosition().toPoint());
    } else if (event->button() == Qt::LeftButton) {
        const int index = static_cast<int>(tab - all.begin());
        m_drag = {std::move(all), index, x};
    }
}

void StageBar::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag)
        return;
    m_drag->offset = event->position().toPoint().x() - m_drag->pressedAt;
    m_drag->copies = event->modifiers().testFlag(Qt::ControlModifier);
    if (!m_drag->begun && std::abs(m_drag->offset) >= QApplication::startDragDistance()) {
        m_drag->begun = true;
        setFocus(Qt::MouseFocusReason); // For Esc.
    }
    update();
}

void StageBar::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    const std::optional<Drag> drag = m_drag;
    endDrag();
    if (!drag || !drag->begun)
        return;
    const int column = drag->tabs[drag->index].span.area.left;
    const int places = drag->gap() - drag->index;
    if (drag->copies)
        commands::duplicateStage(m_toolbox, column, places);
    else
        commands::moveStage(m_toolbox, column, places > 0 ? places - 1 : places);
}

void StageBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        endDrag();
}

void StageBar::focusOutEvent(QFocusEvent*) {
    endDrag();
}

void StageBar::endDrag() {
    if (!std::exchange(m_drag, std::nullopt))
        return;
    if (hasFocus())
        m_canvas.setFocus(Qt::MouseFocusReason);
    update();
}

} // namespace sortie
