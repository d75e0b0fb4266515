#pragma once

#include "editor/check/chosen_stage.h"
#include "editor/check/playtest_runner.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidgetItem;

namespace sortie {

class StageList;

/// How the simulated players fare in each stage, and where they crash most in the chosen one.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    PlaytestPanel(const PlaytestRunner& runner, ChosenStage& chosen);

signals:
    /// Both are about the chosen stage's worst place.
    void placeRequested();
    void crashRequested();

private:
    void refresh();
    void fillRow(QTreeWidgetItem& row, int marker) const;
    QString explanation() const;

    const PlaytestRunner& m_runner;
    const ChosenStage& m_chosen;
    StageList* m_stages;
    QLabel* m_explanation;
    QPushButton* m_place;
    QPushButton* m_crash;
};

} // namespace sortie
