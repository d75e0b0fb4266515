#include "editor/view/status_labels.h"

#include "game/desktop/text/translation.h"

#include <QLabel>
#include <QStatusBar>

namespace sortie {

StatusLabels::StatusLabels(Canvas& canvas, QStatusBar& bar)
    : m_canvas(canvas), m_bar(bar), m_hint(new QLabel), m_place(new QLabel), m_zoom(new QLabel) {
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(4);
    m_place->setObjectName("place");
    m_zoom->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_zoom->setMinimumWidth(m_zoom->fontMetrics().horizontalAdvance("00000%"));
    bar.addWidget(m_hint, 1);
    bar.addPermanentWidget(m_place);
    bar.addPermanentWidget(m_zoom);

    keepTranslated(this, [this] { refresh(); });
    connect(&canvas.toolbox(), &Toolbox::pointerChanged, this, &StatusLabels::refresh);
    connect(&canvas.toolbox(), &Toolbox::selectionChanged, this, &StatusLabels::refresh);
    connect(&canvas, &Canvas::viewChanged, this, &StatusLabels::refresh);
    connect(&bar, &QStatusBar::messageChanged, this, [this] { setActive(m_active); });
    setActive(false);
}

StatusLabels::~StatusLabels() {
    for (const QPointer<QLabel>& label : {m_hint, m_place, m_zoom})
        delete label;
}

void StatusLabels::setActive(bool active) {
    m_active = active;
    m_bar.setVisible(active || !m_bar.currentMessage().isEmpty());
    m_hint->setVisible(active && m_bar.currentMessage().isEmpty());
    m_place->setVisible(active);
    m_zoom->setVisible(active);
}

void StatusLabels::refresh() {
    const Toolbox& toolbox = m_canvas.toolbox();
    const Cell cell = toolbox.cell();
    const Area area = toolbox.isStroking() ? toolbox.preview()->outline() : toolbox.selection();
    QStringList parts;
    if (area.columns() * area.rows() > 1 && !area.empty())
        parts << tr("%L1 × %L2 cells").arg(area.columns()).arg(area.rows());
    parts << tr("Stage %1, column %2, row %3")
                 .arg(toolbox.document().stages().numberAt(cell.column))
                 .arg(cell.column + 1)
                 .arg(cell.row + 1);
    m_place->setText(parts.join("     "));
    m_hint->setText(toText(toolbox.tool().hint(toolbox.glyph())));
    m_zoom->setText(tr("%1%").arg(qRound(m_canvas.zoom() * 100)));
}

} // namespace sortie
