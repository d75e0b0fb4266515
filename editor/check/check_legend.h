#pragma once

#include "editor/check/chosen_stage.h"
#include "editor/check/reach_watch.h"

#include <QWidget>

class QMenu;

namespace sortie {

/// The line under the grid: the switch for what is drawn over it, what the patterns mean, and a way to the tightest
/// fuel.
class CheckLegend : public QWidget {
    Q_OBJECT

public:
    /// The switch is `overlays`, and its menu has the layers, of which `crashes` is one.
    CheckLegend(QAction* overlays, QMenu* layers, const QAction* crashes, const ReachWatch& reach,
                const ChosenStage& chosen);

signals:
    void tightestRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QWidget*> m_samples;
};

} // namespace sortie
