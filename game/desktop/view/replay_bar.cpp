#include "game/desktop/view/replay_bar.h"

#include "game/desktop/text/translation.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QProxyStyle>
#include <QPushButton>
#include <QSlider>

#include <utility>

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

ReplayBar::ReplayBar()
    : m_pause(new QPushButton), m_position(new QSlider(Qt::Horizontal)), m_time(new QLabel), m_speed(new QComboBox) {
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

    connect(m_pause, &QPushButton::clicked, this, [this] { emit pauseRequested(!m_shown.paused); });
    connect(m_position, &QSlider::valueChanged, this, &ReplayBar::seekRequested);
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { emit speedRequested(m_speed->currentData().toInt()); });
    connect(takeOver, &QPushButton::clicked, this, &ReplayBar::takeOverRequested);
    connect(close, &QPushButton::clicked, this, &ReplayBar::closeRequested);
    keepTranslated(this, [=, this] {
        showPlayback();
        m_position->setAccessibleName(tr("Position in the replay"));
        m_speed->setAccessibleName(tr("Replay speed"));
        takeOver->setText(tr("Take over"));
        close->setText(tr("Close"));
    });
}

void ReplayBar::follow(const std::optional<Playback>& playback) {
    if (isHidden() == playback.has_value())
        setVisible(playback.has_value());
    if (!playback)
        return;
    // Redrawing the bar for every tick would cost a tenth as much as the game.
    constexpr int stride = ticksPerSecond / 4;
    Playback next = *playback;
    if (!next.paused && next.tick / stride == m_shown.tick / stride)
        next.tick = m_shown.tick;
    if (std::exchange(m_shown, next) != next)
        showPlayback();
    if (!m_position->testAttribute(Qt::WA_SetStyle)) {
        auto* style = new SeekingStyle;
        style->setParent(this);
        m_position->setStyle(style);
    }
}

void ReplayBar::showPlayback() {
    const QSignalBlocker blocker(this);
    m_pause->setText(m_shown.paused ? tr("Play") : tr("Pause"));
    m_position->setRange(0, m_shown.length);
    if (!m_position->isSliderDown())
        m_position->setValue(m_shown.tick);
    m_time->setText(clockText(m_shown.tick) + " / " + clockText(m_shown.length));
    m_speed->setCurrentIndex(m_speed->findData(m_shown.speedPercent));
}

} // namespace sortie
