#include "editor/check/check_legend.h"

#include "editor/check/check_marks.h"
#include "editor/check/verdict_wording.h"
#include "game/desktop/text/translation.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include <utility>

namespace sortie {
namespace {

/// A name after a sample of a pattern on the sky.
class LegendEntry : public QLabel {
public:
    explicit LegendEntry(QBrush (*pattern)(int)) : m_pattern(pattern) { setContentsMargins(sampleWidth + 4, 0, 0, 0); }

protected:
    void paintEvent(QPaintEvent* event) override {
        QLabel::paintEvent(event);
        QPainter painter(this);
        const QRect sample(0, height() / 2 - 7, sampleWidth, 14);
        painter.setOpacity(isEnabled() ? 1 : marks::staleOpacity);
        painter.fillRect(sample, QColor(20, 36, 80));
        painter.fillRect(sample, m_pattern(1));
    }

private:
    static constexpr int sampleWidth = 22;
    QBrush (*m_pattern)(int);
};

QBrush heatPattern(int) {
    QLinearGradient heat(0, 0, 1, 0);
    heat.setCoordinateMode(QGradient::ObjectMode);
    heat.setStops({{0, marks::dangerColour(0)}, {1, marks::dangerColour(1)}});
    return heat;
}

} // namespace

CheckLegend::CheckLegend(QAction* overlays, QMenu* layers, const QAction* crashes, const ReachWatch& reach,
                         const ChosenStage& chosen) {
    // The window may be narrower than the legend.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* shown = new QToolButton;
    shown->setObjectName("overlaysButton");
    shown->setDefaultAction(overlays);
    shown->setMenu(layers);
    shown->setPopupMode(QToolButton::MenuButtonPopup);
    auto* unreachable = new LegendEntry(marks::unreachablePattern);
    auto* deadEnd = new LegendEntry(marks::deadEndPattern);
    auto* blocked = new LegendEntry(marks::blockedPattern);
    auto* heat = new LegendEntry(heatPattern);
    heat->setObjectName("crashLegend");
    m_samples = {unreachable, deadEnd, blocked, heat};
    auto* late = new QLabel;
    auto* tightest = new QToolButton;
    tightest->setObjectName("tightestButton");
    // The canvas must not change its height under a brush.
    QSizePolicy policy = tightest->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    tightest->setSizePolicy(policy);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 1, 1, 1);
    row->setSpacing(12);
    for (QWidget* widget : std::initializer_list<QWidget*>{shown, unreachable, deadEnd, blocked, heat, late})
        row->addWidget(widget);
    row->addStretch();
    row->addWidget(tightest);

    const auto showReach = [=, &reach] {
        for (QWidget* entry : {unreachable, deadEnd, blocked})
            entry->setEnabled(reach.isEnabled() && overlays->isChecked());
        heat->setEnabled(crashes->isChecked() && overlays->isChecked());
        late->setVisible(reach.isLate() && overlays->isChecked());
    };
    const auto showFuel = [=, &chosen] {
        tightest->setVisible(chosen.isLogCurrent());
        if (chosen.isLogCurrent())
            tightest->setText(tr("Tightest fuel: %1% at column %2")
                                  .arg(chosen.log()->tightest.percent())
                                  .arg(chosen.log()->tightest.column + 1));
    };
    tightest->setText(" ");
    showReach();
    keepTranslated(this, [=, this] {
        setAccessibleName(tr("Legend"));
        unreachable->setText(tr("Out of reach"));
        unreachable->setToolTip(tr("Air that the ship can never get to."));
        deadEnd->setText(tr("Dead end"));
        deadEnd->setToolTip(tr("Air that the ship can enter but not leave."));
        blocked->setText(tr("Blocked"));
        blocked->setToolTip(tr("The column that no flight gets past."));
        heat->setText(tr("Crashes"));
        heat->setToolTip(tr("Where simulated players crash, from yellow for a few to red for many."));
        late->setText(tr("Updating…"));
        tightest->setToolTip(tr("Go to where the autopilot had the least fuel."));
        showFuel();
    });
    connect(&reach, &ReachWatch::changed, this, showReach);
    connect(overlays, &QAction::changed, this, showReach);
    connect(crashes, &QAction::changed, this, showReach);
    connect(&chosen, &ChosenStage::changed, this, showFuel);
    connect(tightest, &QToolButton::clicked, this, &CheckLegend::tightestRequested);
}

void CheckLegend::resizeEvent(QResizeEvent*) {
    // Where not everything fits, the controls come first.
    for (QWidget* sample : std::as_const(m_samples))
        sample->setVisible(width() > fontMetrics().horizontalAdvance('x') * 105);
}

} // namespace sortie
