#include "editor/check/verdict_panel.h"

#include "editor/check/stage_list.h"
#include "editor/check/verdict_wording.h"
#include "editor/view/editor_icon.h"
#include "game/desktop/text/translation.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

#include <set>
#include <utility>

namespace sortie {

VerdictPanel::VerdictPanel(const Document& document, CheckRunner& runner, ChosenStage& chosen)
    : m_document(document), m_runner(runner), m_chosen(chosen), m_symbol(new QLabel), m_headline(new QLabel),
      m_progress(new QProgressBar), m_stages(new StageList(repairColumn + 1)), m_explanation(new QLabel),
      m_watch(new QPushButton), m_run(new QPushButton), m_automatic(new QCheckBox) {
    layOut();
    keepTranslated(this, [this] {
        m_progress->setAccessibleName(tr("Progress of the flight check"));
        m_stages->setAccessibleName(tr("Verdict for each stage"));
        m_watch->setText(tr("Watch"));
        m_watch->setToolTip(tr("Play the autopilot's flight from this stage. Any key takes over."));
        m_automatic->setText(tr("Automatic"));
        m_automatic->setToolTip(tr("Check whenever editing pauses."));
        refresh();
    });

    connect(&chosen, &ChosenStage::changed, this, &VerdictPanel::refresh);
    connect(&runner, &CheckRunner::progressed, this, [this] { m_progress->setValue(m_runner.percentDone()); });
    connect(m_stages, &StageList::markerChosen, &chosen, &ChosenStage::choose);
    connect(m_stages, &StageList::placeRequested, this, &VerdictPanel::placeRequested);
    connect(m_watch, &QPushButton::clicked, this, &VerdictPanel::watchRequested);
    connect(m_run, &QPushButton::clicked, this, [this] { m_runner.isBusy() ? m_runner.stop() : m_runner.run(); });
    connect(m_automatic, &QCheckBox::clicked, &runner, &CheckRunner::setAutomatic);
}

void VerdictPanel::layOut() {
    m_stages->header()->setStretchLastSection(false);
    m_stages->header()->setSectionResizeMode(repairColumn - 1, QHeaderView::Stretch);
    m_headline->setObjectName("checkHeadline");
    m_stages->setObjectName("checkStages");
    m_explanation->setObjectName("checkExplanation");
    m_watch->setObjectName("watchButton");
    m_run->setObjectName("checkButton");
    m_automatic->setObjectName("automaticBox");

    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.2);
    m_headline->setFont(large);
    m_headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(70, 10);
    // The dock keeps its size whatever is said, or the canvas would move under the brush.
    m_explanation->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_explanation->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_explanation->setWordWrap(true);
    m_explanation->setTextFormat(Qt::PlainText);
    m_explanation->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_watch->setIcon(editorIcon("watch"));

    auto* top = new QHBoxLayout;
    top->addWidget(m_symbol);
    top->addWidget(m_headline, 1);
    top->addWidget(m_progress);
    auto* controls = new QHBoxLayout;
    controls->addWidget(m_watch);
    controls->addWidget(m_run);
    controls->addWidget(m_automatic, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(m_stages, 1);
    column->addWidget(m_explanation);
    column->addLayout(controls);
}

void VerdictPanel::refresh() {
    m_symbol->setPixmap(verdicts::iconOf(m_runner.verdict()).pixmap(QSize(24, 24), devicePixelRatio()));
    m_headline->setText(headline());
    m_progress->setVisible(m_runner.state() == CheckRunner::State::Running);
    m_progress->setValue(m_runner.percentDone());
    listStages();
    m_explanation->setText(explanation());
    m_explanation->setToolTip(explanation());
    m_stages->setAccessibleDescription(explanation());

    m_watch->setEnabled(m_chosen.replay() != nullptr);
    const bool gaveUp = m_runner.state() == CheckRunner::State::Done && m_runner.hasOpenStages();
    m_run->setText(m_runner.isBusy() ? tr("Stop") : gaveUp ? tr("Try Longer") : tr("Check"));
    m_run->setToolTip(m_runner.isBusy() ? QString() : tr("Search for up to %1 s.").arg(m_runner.timeLimit().count()));
    m_automatic->setChecked(m_runner.isAutomatic());
}

void VerdictPanel::listStages() {
    std::set<int> markers;
    for (const flight::StageReport& stage : m_runner.report().stages)
        markers.insert(stage.marker);
    if (m_runner.state() != CheckRunner::State::Done)
        for (const Stage& stage : m_document.stages().all())
            markers.insert(stage.number);
    if (markers.empty())
        markers.insert(1);

    m_stages->show(markers, m_chosen.marker(), [this](QTreeWidgetItem& row, int marker) { fillRow(row, marker); });
}

/// The stage's own stretch comes first, and then what stops a flight further on.
void VerdictPanel::fillRow(QTreeWidgetItem& row, int marker) {
    const flight::StageReport* stretch = m_runner.report().stretch(marker);
    const flight::StageReport* stage = m_runner.stage(marker);
    const bool ownTrouble = stretch != nullptr && stretch->verdict != flight::Verdict::Clearable;
    const flight::StageReport* troubled = ownTrouble ? stretch : stage;
    const auto trouble = troubled != nullptr ? verdicts::troubleOf(*troubled) : std::nullopt;
    row.setIcon(0, verdicts::iconOf(stretch != nullptr ? std::optional(stretch->verdict) : std::nullopt));
    row.setText(0, QString::number(marker));
    row.setData(0, Qt::AccessibleTextRole, tr("Stage %1").arg(marker));
    row.setText(1, stretch != nullptr ? verdicts::nameOf(stretch->verdict) : tr("Not checked"));
    row.setText(2, !trouble ? QString() : ownTrouble ? trouble->name : tr("Trouble later"));
    for (int column = 0; column < repairColumn; ++column)
        row.setToolTip(column, explanationFor(marker));

    QWidget* repair = m_stages->itemWidget(&row, repairColumn);
    if (troubled == nullptr || troubled->verdict != flight::Verdict::Impossible)
        return m_stages->removeItemWidget(&row, repairColumn);
    if (repair == nullptr) {
        auto* button = new QToolButton;
        button->setObjectName("repairButton");
        button->setIcon(editorIcon("repair"));
        button->setFixedSize(26, fontMetrics().height() + 1);
        connect(button, &QToolButton::clicked, this, [this, &row] {
            m_chosen.choose(StageList::markerOf(row));
            emit repairRequested();
        });
        m_stages->setItemWidget(&row, repairColumn, repair = button);
    }
    repair->setAccessibleName(tr("Repair"));
    repair->setToolTip(tr("Show the smallest change that makes it clearable."));
}

QString VerdictPanel::explanationFor(int marker) const {
    const flight::StageReport* stretch = m_runner.report().stretch(marker);
    const flight::StageReport* stage = m_runner.stage(marker);
    if (stretch == nullptr)
        return {};
    if (stage == nullptr || stretch->verdict != flight::Verdict::Clearable)
        return toText(flight::describe(*stretch));
    const QString onward = toText(flight::describe(*stage));
    return stage->verdict == flight::Verdict::Clearable ? onward : tr("Later on: %1").arg(onward);
}

QString VerdictPanel::headline() const {
    if (const auto verdict = m_runner.verdict())
        return verdicts::nameOf(*verdict);
    return m_runner.state() == CheckRunner::State::Running ? tr("Checking…") : tr("Not checked");
}

QString VerdictPanel::explanation() const {
    if (m_chosen.report() != nullptr)
        return explanationFor(m_chosen.marker());
    if (m_runner.state() == CheckRunner::State::Running)
        return tr("The autopilot is trying to fly from each marker to the end without losing a ship.");
    return m_runner.isBusy() ? tr("The check starts when you pause.")
                             : tr("Press Check to find out whether the level can be beaten.");
}

} // namespace sortie
