#include "editor/check/verdict_panel.h"

#include "editor/check/verdict_wording.h"
#include "editor/view/editor_icon.h"
#include "game/desktop/text/translation.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTreeWidget>

#include <set>
#include <utility>

namespace sortie {
namespace {

constexpr int markerRole = Qt::UserRole;

/// Asks for three spare rows, so that all seven stages still show when a low window takes some from every dock.
class StageList : public QTreeWidget {
public:
    StageList() {
        setColumnCount(3);
        setHeaderHidden(true);
        setRootIsDecorated(false);
        setAllColumnsShowFocus(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        header()->setSectionResizeMode(columnCount() - 1, QHeaderView::Stretch);
    }
    QSize sizeHint() const override { return {0, (stageCount + 3) * sizeHintForRow(0)}; }
    QSize minimumSizeHint() const override { return {0, 2 * sizeHintForRow(0)}; }
    int sizeHintForColumn(int column) const override { return QTreeWidget::sizeHintForColumn(column) + 5; }
};

} // namespace

VerdictPanel::VerdictPanel(const Document& document, CheckRunner& runner, ChosenStage& chosen)
    : m_document(document), m_runner(runner), m_chosen(chosen), m_symbol(new QLabel), m_headline(new QLabel),
      m_progress(new QProgressBar), m_stages(new StageList), m_explanation(new QLabel), m_watch(new QPushButton),
      m_run(new QPushButton), m_automatic(new QCheckBox) {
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
    connect(m_stages, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!m_listing && !m_stages->selectedItems().isEmpty())
            m_chosen.choose(m_stages->selectedItems().first()->data(0, markerRole).toInt());
    });
    connect(m_stages, &QTreeWidget::itemClicked, this, &VerdictPanel::placeRequested);
    connect(m_stages, &QTreeWidget::itemActivated, this, &VerdictPanel::placeRequested);
    connect(m_watch, &QPushButton::clicked, this, &VerdictPanel::watchRequested);
    connect(m_run, &QPushButton::clicked, this, [this] { m_runner.isBusy() ? m_runner.stop() : m_runner.run(); });
    connect(m_automatic, &QCheckBox::clicked, &runner, &CheckRunner::setAutomatic);
}

void VerdictPanel::layOut() {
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

    // The rows are reused, since this also runs in the middle of a click on one.
    const QScopedValueRollback listing(m_listing, true);
    while (std::cmp_greater(m_stages->topLevelItemCount(), markers.size()))
        delete m_stages->topLevelItem(0);
    int row = 0;
    for (const int marker : markers) {
        QTreeWidgetItem* item =
            row < m_stages->topLevelItemCount() ? m_stages->topLevelItem(row) : new QTreeWidgetItem(m_stages);
        ++row;
        const flight::StageReport* stage = m_runner.stage(marker);
        const auto trouble = stage != nullptr ? verdicts::troubleOf(*stage) : std::nullopt;
        item->setData(0, markerRole, marker);
        item->setIcon(0, verdicts::iconOf(stage != nullptr ? std::optional(stage->verdict) : std::nullopt));
        item->setText(0, tr("Stage %1").arg(marker));
        item->setText(1, stage != nullptr ? verdicts::nameOf(stage->verdict) : tr("Not checked"));
        item->setText(2, trouble ? trouble->name : QString());
        for (int column = 0; column < m_stages->columnCount(); ++column)
            item->setToolTip(column, stage != nullptr ? toText(flight::describe(*stage)) : QString());
        if (marker == m_chosen.marker())
            m_stages->setCurrentItem(item);
    }
}

QString VerdictPanel::headline() const {
    if (const auto verdict = m_runner.verdict())
        return verdicts::nameOf(*verdict);
    return m_runner.state() == CheckRunner::State::Running ? tr("Checking…") : tr("Not checked");
}

QString VerdictPanel::explanation() const {
    if (const flight::StageReport* stage = m_chosen.report())
        return toText(flight::describe(*stage));
    if (m_runner.state() == CheckRunner::State::Running)
        return tr("The autopilot is trying to fly from each marker to the end without losing a ship.");
    return m_runner.isBusy() ? tr("The check starts when you pause.")
                             : tr("Press Check to find out whether the level can be beaten.");
}

} // namespace sortie
