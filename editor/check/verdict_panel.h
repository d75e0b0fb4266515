#pragma once

#include "editor/check/chosen_stage.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidgetItem;

namespace sortie {

class StageList;

/// The dock's contents: the verdict on the level and on each stage, and the autopilot's controls.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    VerdictPanel(const Document& document, CheckRunner& runner, ChosenStage& chosen);

signals:
    /// All are about the chosen stage.
    void placeRequested();
    void watchRequested();
    void repairRequested();

private:
    static constexpr int repairColumn = 3;

    void layOut();
    void refresh();
    void listStages();
    void fillRow(QTreeWidgetItem& row, int marker);
    QString explanationFor(int marker) const;
    QString headline() const;
    QString explanation() const;

    const Document& m_document;
    CheckRunner& m_runner;
    ChosenStage& m_chosen;
    QLabel* m_symbol;
    QLabel* m_headline;
    QProgressBar* m_progress;
    StageList* m_stages;
    QLabel* m_explanation;
    QPushButton* m_watch;
    QPushButton* m_run;
    QCheckBox* m_automatic;
};

} // namespace sortie
