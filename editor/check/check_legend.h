#pragma once

#include "editor/check/chosen_stage.h"
#include "editor/check/reach_watch.h"

#include <QWidget>

namespace sortie {

/// The line under the grid: the reach map's switch, what its patterns mean, and a way to the tightest fuel.
class CheckLegend : public QWidget {
    Q_OBJECT

public:
    CheckLegend(ReachWatch& reach, const ChosenStage& chosen);

signals:
    void tightestRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QWidget*> m_samples;
};

} // namespace sortie
