#include "editor/view/problems_panel.h"

#include "editor/model/settings_commands.h"
#include "editor/view/canvas_guides.h"
#include "editor/view/editor_icon.h"
#include "game/desktop/text/translation.h"

#include <QPainter>
#include <QPushButton>
#include <QScrollBar>

#include <algorithm>

namespace sortie {
namespace {

/// The shapes differ as well as the colours.
QIcon iconFor(Severity severity) {
    return colouredIcon(severity == Severity::Error ? "error" : "warning");
}

} // namespace

ProblemsPanel::ProblemsPanel(Canvas& canvas, QWidget* parent)
    : ShortList(parent), m_canvas(canvas), m_document(canvas.toolbox().document()) {
    setWordWrap(true);
    setResizeMode(QListView::Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setIconSize({16, 16});
    keepTranslated(this, [this] {
        setAccessibleName(tr("Problems"));
        list();
    });
    connect(this, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) { goTo(row(item)); });
    connect(this, &QListWidget::itemActivated, this, [this](QListWidgetItem* item) { goTo(row(item)); });

    m_searcher.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &ProblemsPanel::search);
    connect(&m_document, &Document::changed, this, [this] { setWatching(m_watching); });
    connect(&m_document, &Document::notesChanged, this, &ProblemsPanel::list);
}

void ProblemsPanel::setWatching(bool watching) {
    m_watching = watching;
    if (watching && m_searchedRevision != m_document.revision())
        m_pause.start();
    else
        m_pause.stop();
}

void ProblemsPanel::setAdvice(std::vector<Problem> advice) {
    const auto first = m_problems.end() - m_adviceCount;
    if (std::ranges::equal(std::span(first, m_problems.end()), advice, {}, &Problem::cell, &Problem::cell))
        return;
    m_problems.erase(first, m_problems.end());
    m_problems.insert(m_problems.end(), advice.begin(), advice.end());
    m_adviceCount = std::ssize(advice);
    list();
    m_canvas.redraw();
}

void ProblemsPanel::goToNext() {
    if (m_problems.empty())
        return;
    // Those behind the cursor come last, so that it goes round.
    const auto order = [here = m_canvas.toolbox().cell()](const Problem& problem) {
        return std::pair(problem.cell <= here, problem.cell);
    };
    setCurrentRow(firstProblemRow() +
                  static_cast<int>(std::ranges::min_element(m_problems, {}, order) - m_problems.begin()));
    goTo(currentRow());
}

void ProblemsPanel::paint(QPainter& painter, const LevelView& view) {
    const int size = 14 * guides::hairline(painter);
    for (const Problem& problem : m_problems) {
        const QRect cell = view.rectOf(problem.cell);
        if (cell.intersects(view.area))
            painter.drawPixmap(QRect(cell.right() - size / 2, std::max(cell.top() - size / 3, 0), size, size),
                               iconFor(problem.severity).pixmap(QSize(size, size), 1));
    }
}

void ProblemsPanel::search() {
    if (m_canvas.toolbox().isStroking()) {
        m_pause.start();
        return;
    }
    m_searchedRevision = m_document.revision();
    m_searcher.clear();
    m_searcher.start([this, level = m_document.snapshot(), revision = m_document.revision()] {
        QMetaObject::invokeMethod(this, [this, revision, problems = findProblems(*level)] {
            if (revision != m_document.revision())
                return;
            m_problems.erase(m_problems.begin(), m_problems.end() - m_adviceCount);
            m_problems.insert(m_problems.begin(), problems.begin(), problems.end());
            list();
            m_canvas.redraw();
        });
    });
}

void ProblemsPanel::list() {
    const int scrolled = verticalScrollBar()->value();
    clear();
    if (std::ranges::count(m_problems, Remedy::WideRules, &Problem::remedy) > 0)
        offerWideRules();
    for (const Phrase& note : m_document.notes().paste)
        addItem(new QListWidgetItem(iconFor(Severity::Warning), tr("Pasted text: %1").arg(toText(note))));
    for (const Phrase& note : m_document.notes().file)
        addItem(new QListWidgetItem(iconFor(Severity::Warning), tr("File: %1").arg(toText(note))));
    for (const Problem& problem : m_problems)
        addItem(new QListWidgetItem(iconFor(problem.severity),
                                    tr("Column %1: %2").arg(problem.cell.column + 1).arg(toText(problem.message))));
    if (count() == 0) {
        addItem(tr("No problems found."));
        item(0)->setFlags(Qt::ItemIsEnabled);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    emit listed();
}

void ProblemsPanel::offerWideRules() {
    auto* button = new QPushButton(tr("Change to the Wide Rules"));
    button->setObjectName("useWideRules");
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this] {
        m_canvas.setFocus();
        commands::setWideRules(m_canvas.toolbox(), true);
    });
    auto* row = new QListWidgetItem(this);
    row->setFlags(Qt::ItemIsEnabled);
    row->setSizeHint(button->sizeHint());
    setItemWidget(row, button);
}

void ProblemsPanel::goTo(int row) {
    const int problem = row - firstProblemRow();
    if (problem < 0 || problem >= problemCount())
        return;
    m_canvas.goToCell(m_problems[problem].cell);
    m_canvas.setFocus();
}

} // namespace sortie
