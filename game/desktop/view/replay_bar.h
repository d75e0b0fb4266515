#pragma once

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
    explicit ReplayBar(QWidget* parent = nullptr);

    void begin(int length);
    void showPosition(int tick);
    void showPaused(bool paused);
    int speedPercent() const;

signals:
    void pauseToggled();
    void speedChanged();
    void seekRequested(int tick);
    void takeOverRequested();
    void closeRequested();

private:
    QPushButton* m_pause;
    QSlider* m_position;
    QLabel* m_time;
    QComboBox* m_speed;
    bool m_paused = false;
};

} // namespace sortie
