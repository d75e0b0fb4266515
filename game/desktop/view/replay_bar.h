#pragma once

#include "game/flow/flow_news.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace sortie {

/// The controls under a replay.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    ReplayBar();
    /// Hides when there is no replay.
    void follow(const std::optional<Playback>& playback);

signals:
    void pauseRequested(bool paused);
    void speedRequested(int percent);
    void seekRequested(int tick);
    void takeOverRequested();
    void closeRequested();

private:
    void showPlayback();

    QPushButton* m_pause;
    QSlider* m_position;
    QLabel* m_time;
    QComboBox* m_speed;
    Playback m_shown;
};

} // namespace sortie
