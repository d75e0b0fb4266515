#pragma once

#include "editor/check/background_work.h"
#include "editor/view/canvas.h"
#include "game/scramble/repair/repair.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace sortie {

/// Looks for a repair in the background, shows it on the grid under a bar that offers it, and applies it.
class RepairPreview : public QFrame, public CanvasOverlay {
    Q_OBJECT

public:
    explicit RepairPreview(Canvas& canvas);

    /// Cures no more than the verdict is about, which may be a stretch.
    void find(const flight::StageReport& verdict);
    void dismiss();
    void paint(QPainter& painter, const LevelView& view) override;
    void paintOnMap(QPainter& painter, QSizeF scale) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void say(const QString& text);
    void offer(const std::optional<repair::Repair>& found);
    void apply();

    Canvas& m_canvas;
    Document& m_document;
    QLabel* m_text;
    QPushButton* m_apply;
    QPushButton* m_cancel;
    std::vector<repair::Change> m_changes;
    Level m_repaired;
    Stages m_repairedStages;
    LevelPainter m_painter;
    BackgroundWork m_work{QThread::NormalPriority};
};

} // namespace sortie
