#include "editor/check/playtest_panel.h"

#include "editor/check/check_marks.h"
#include "editor/check/stage_list.h"
#include "editor/view/editor_icon.h"
#include "game/desktop/text/translation.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace sortie {
namespace {

constexpr int wordColumn = 1 + playtest::allSkills.size();

} // namespace

PlaytestPanel::PlaytestPanel(const PlaytestRunner& runner, ChosenStage& chosen)
    : m_runner(runner), m_chosen(chosen), m_stages(new StageList(wordColumn + 1)), m_explanation(new QLabel),
      m_place(new QPushButton), m_crash(new QPushButton) {
    m_stages->setObjectName("playtestStages");
    m_explanation->setObjectName("playtestExplanation");
    m_place->setObjectName("worstPlaceButton");
    m_crash->setObjectName("crashButton");
    m_stages->setHeaderHidden(false);
    m_stages->header()->setSectionsMovable(false);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    m_stages->header()->setFont(small);
    // The dock keeps its size whatever is said, or the canvas would move under the brush.
    m_explanation->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_explanation->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_crash->setIcon(editorIcon("watch"));

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_place);
    controls->addWidget(m_crash);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    column->addWidget(m_stages, 1);
    column->addWidget(m_explanation);
    column->addLayout(controls);

    keepTranslated(this, [this] {
        QStringList headings{QString()};
        for (const playtest::Skill skill : playtest::allSkills)
            headings << toText(playtest::nameOf(skill));
        m_stages->setHeaderLabels(headings << QString());
        m_stages->setAccessibleName(tr("How many simulated players pass each stage"));
        m_stages->header()->setToolTip(m_stages->accessibleName());
        m_place->setText(tr("Worst Place"));
        m_crash->setText(tr("Watch a Crash"));
        m_crash->setToolTip(tr("Play a typical crash there, from two seconds before."));
        refresh();
    });
    connect(&runner, &PlaytestRunner::changed, this, &PlaytestPanel::refresh);
    connect(&chosen, &ChosenStage::changed, this, &PlaytestPanel::refresh);
    connect(m_stages, &StageList::markerChosen, &chosen, &ChosenStage::choose);
    connect(m_stages, &StageList::placeRequested, this, &PlaytestPanel::placeRequested);
    connect(m_place, &QPushButton::clicked, this, &PlaytestPanel::placeRequested);
    connect(m_crash, &QPushButton::clicked, this, &PlaytestPanel::crashRequested);
}

void PlaytestPanel::refresh() {
    std::set<int> markers;
    for (const auto& [marker, figures] : m_runner.stages())
        markers.insert(marker);
    m_stages->show(markers, m_chosen.marker(), [this](QTreeWidgetItem& row, int marker) { fillRow(row, marker); });
    m_explanation->setText(explanation());
    m_explanation->setToolTip(explanation());
    const PlaytestRunner::Figures* figures = m_runner.stage(m_chosen.marker());
    m_place->setEnabled(figures != nullptr && figures->result.worst);
    m_crash->setEnabled(m_place->isEnabled() && figures->current);
}

void PlaytestPanel::fillRow(QTreeWidgetItem& row, int marker) const {
    const PlaytestRunner::Figures& figures = *m_runner.stage(marker);
    row.setText(0, QString::number(marker));
    for (int column = 1; const playtest::SkillResult& skill : figures.result.skills) {
        const double rate = 1.0 * skill.passed / std::max(skill.flights, 1);
        QColor heat = marks::dangerColour(1 - rate);
        heat.setAlphaF(figures.current ? 0.5F * static_cast<float>(1 - rate) : 0);
        row.setText(column, tr("%1%").arg(qRound(100 * rate)));
        row.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        row.setBackground(column++, heat);
    }
    row.setText(wordColumn,
                toText(playtest::nameOf(playtest::difficultyOf(figures.result))) + (figures.complete ? "" : "…"));
    for (int column = 0; column <= wordColumn; ++column) {
        row.setData(column, Qt::ForegroundRole,
                    figures.current ? QVariant() : palette().color(QPalette::Disabled, QPalette::Text));
        row.setToolTip(column, figures.result.worst ? toText(playtest::describe(*figures.result.worst)) : QString());
    }
}

QString PlaytestPanel::explanation() const {
    const PlaytestRunner::Figures* figures = m_runner.stage(m_chosen.marker());
    if (figures == nullptr)
        return m_runner.isBusy() ? tr("The simulated players are flying.")
                                 : tr("Simulated players fly each stage after the flight check.");
    if (!figures->current)
        return tr("These figures are from before the last edit.");
    return figures->result.worst ? toText(playtest::describe(*figures->result.worst))
                                 : tr("No simulated player has crashed in this stage.");
}

} // namespace sortie
