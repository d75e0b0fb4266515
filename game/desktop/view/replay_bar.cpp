#include "game/desktop/view/replay_bar.h"

#include "game/core/game.h"
#include "game/desktop/text/translation.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QProxyStyle>
#include <QPushButton>
#include <QSlider>

namespace sortie {
namespace {

/// A click on the slider goes to that place, as in any player.
class SeekingStyle : public QProxyStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QString clockText(int ticks) {
    const int seconds = ticks / ticksPerSecond;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace

ReplayBar::ReplayBar(QWidget* parent)
    : QWidget(parent), m_pause(new QPushButton), m_position(new QSlider(Qt::Horizontal)), m_time(new QLabel),
      m_speed(new QComboBox) {
    auto* takeOver = new QPushButton;
    auto* close = new QPushButton;
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    for (QWidget* control : std::initializer_list<QWidget*>{m_pause, m_position, m_time, m_speed, takeOver, close}) {
        layout->addWidget(control, control == m_position ? 1 : 0);
        // A click leaves the keyboard with the game, ready to take over.
        if (control != m_time)
            control->setFocusPolicy(Qt::TabFocus);
    }
    m_position->setSingleStep(ticksPerSecond);
    m_position->setPageStep(10 * ticksPerSecond);
    for (const int percent : {25, 50, 100, 200, 400, 800})
        m_speed->addItem(QString("×%1").arg(percent / 100.0), percent);

    connect(m_pause, &QPushButton::clicked, this, &ReplayBar::pauseToggled);
    connect(m_position, &QSlider::valueChanged, this, &ReplayBar::seekRequested);
    connect(m_speed, &QComboBox::currentIndexChanged, this, &ReplayBar::speedChanged);
    connect(takeOver, &QPushButton::clicked, this, &ReplayBar::takeOverRequested);
    connect(close, &QPushButton::clicked, this, &ReplayBar::closeRequested);
    keepTranslated(this, [=, this] {
        showPaused(m_paused);
        m_position->setAccessibleName(tr("Position in the replay"));
        m_speed->setAccessibleName(tr("Replay speed"));
        takeOver->setText(tr("Take over"));
        close->setText(tr("Close"));
    });
}

void ReplayBar::begin(int length) {
    if (findChild<QProxyStyle*>() == nullptr) {
        auto* style = new SeekingStyle;
        style->setParent(this);
        m_position->setStyle(style);
    }
    const QSignalBlocker blocker(this);
    m_position->setRange(0, length);
    m_speed->setCurrentIndex(m_speed->findData(100));
    showPosition(0);
}

void ReplayBar::showPosition(int tick) {
    const QSignalBlocker blocker(this);
    if (!m_position->isSliderDown())
        m_position->setValue(tick);
    m_time->setText(clockText(tick) + " / " + clockText(m_position->maximum()));
}

void ReplayBar::showPaused(bool paused) {
    m_paused = paused;
    m_pause->setText(paused ? tr("Play") : tr("Pause"));
}

int ReplayBar::speedPercent() const {
    return m_speed->currentData().toInt();
}

} // namespace sortie
