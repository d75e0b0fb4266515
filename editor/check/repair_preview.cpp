#include "editor/check/repair_preview.h"

#include "editor/check/check_marks.h"
#include "editor/view/canvas_guides.h"
#include "game/desktop/text/translation.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace sortie {

RepairPreview::RepairPreview(Canvas& canvas)
    : QFrame(&canvas), m_canvas(canvas), m_document(canvas.toolbox().document()), m_text(new QLabel),
      m_apply(new QPushButton), m_cancel(new QPushButton) {
    m_text->setObjectName("repairText");
    m_apply->setObjectName("applyRepair");
    m_cancel->setObjectName("cancelRepair");
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    m_text->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(m_text, 1);
    row->addWidget(m_apply);
    row->addWidget(m_cancel);
    keepTranslated(this, [this] {
        m_apply->setText(tr("Apply"));
        m_cancel->setText(tr("Cancel"));
        dismiss();
    });
    connect(m_apply, &QPushButton::clicked, this, &RepairPreview::apply);
    connect(m_cancel, &QPushButton::clicked, this, &RepairPreview::dismiss);
    connect(&m_document, &Document::changed, this, &RepairPreview::dismiss);
}

void RepairPreview::say(const QString& text) {
    m_text->setText(text);
    m_apply->setVisible(!m_changes.empty());
    const int width = std::min(m_canvas.viewport()->width() - 20, 640);
    // Clear of what is to be shown.
    const int height = std::max(heightForWidth(width), m_cancel->sizeHint().height() + 8);
    const bool low = !m_changes.empty() && m_changes.front().cell.row < playRows / 3;
    setGeometry(10, low ? m_canvas.viewport()->height() - height - 10 : 10, width, height);
    show();
    raise();
    (m_changes.empty() ? m_cancel : m_apply)->setFocus();
    m_canvas.redraw();
    emit m_canvas.mapChanged();
}

void RepairPreview::find(const flight::StageReport& verdict) {
    m_changes.clear();
    say(tr("Looking for the smallest repair…"));
    m_work.start([this, marker = verdict.marker, ownStretch = verdict.finish.has_value(),
                  level = m_document.snapshot()](flight::Cancel cancel, const auto& reply) {
        reply([this, found = repair::findRepair(
                         *level, {.marker = marker, .ownStretch = ownStretch, .cancel = cancel})] { offer(found); });
    });
}

void RepairPreview::offer(const std::optional<repair::Repair>& found) {
    if (!found || found->changes.empty())
        return say(found ? tr("This stage needs no repair.")
                         : tr("No repair was found in time. Mend the worst place by hand, and try again."));
    m_changes = found->changes;
    m_repaired = found->appliedTo(m_document.level());
    m_repairedStages = Stages(m_repaired);
    constexpr qsizetype mostSentences = 3;
    QStringList sentences;
    for (const Phrase& sentence : found->summary)
        sentences << toText(sentence);
    if (sentences.size() > mostSentences)
        sentences = sentences.first(mostSentences) << tr("Further repairs: %1.").arg(sentences.size() - mostSentences);
    m_canvas.goToCell(m_changes.front().cell);
    say(sentences.join(' '));
}

void RepairPreview::apply() {
    m_document.edit(tr("Repair"), [changes = m_changes](LevelEdit& edit) {
        for (const repair::Change& change : changes)
            edit.set(change.cell, change.to);
    });
}

void RepairPreview::dismiss() {
    m_work.cancel();
    if (isHidden())
        return;
    if (m_apply->hasFocus() || m_cancel->hasFocus())
        m_canvas.setFocus();
    hide();
    m_changes.clear();
    m_repaired = Level();
    m_canvas.redraw();
    emit m_canvas.mapChanged();
}

void RepairPreview::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && m_apply->hasFocus())
        apply();
    else if (enter || event->key() == Qt::Key_Escape)
        dismiss();
    else
        QFrame::keyPressEvent(event);
}

void RepairPreview::paint(QPainter& painter, const LevelView& view) {
    QRegion changed;
    for (const repair::Change& change : m_changes)
        changed += view.rectOf(change.cell) & view.area;
    if (changed.isEmpty())
        return;
    painter.setClipRegion(changed);
    m_painter.paint(painter, m_repaired, m_repairedStages, {view.scale, view.origin, changed.boundingRect()});
    painter.setClipping(false);
    QColor tint = marks::routeColour;
    tint.setAlpha(70);
    painter.setBrush(tint);
    painter.setPen(QPen(marks::routeColour, 3 * guides::hairline(painter)));
    for (const repair::Change& change : m_changes)
        if (view.rectOf(change.cell).intersects(view.area))
            painter.drawRect(view.rectOf(change.cell));
}

void RepairPreview::paintOnMap(QPainter& painter, QSizeF scale) {
    for (const repair::Change& change : m_changes)
        painter.fillRect(QRectF(change.cell.column * cellWidth * scale.width() - 2,
                                change.cell.row * cellHeight * scale.height() - 1, 5, 5),
                         marks::routeColour);
}

} // namespace sortie
