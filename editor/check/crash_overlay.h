#pragma once

#include "editor/check/playtest_runner.h"
#include "editor/view/canvas_overlay.h"

namespace sortie {

/// Where the simulated players crash: a heat map, and a strip of danger along the course.
class CrashOverlay : public CanvasOverlay {
public:
    explicit CrashOverlay(const PlaytestRunner& runner) : m_runner(runner) {}
    void paint(QPainter& painter, const LevelView& view) override;
    void paintBehind(QPainter& painter, const LevelView& view) override;
    void paintOnMap(QPainter& painter, QSizeF scale) override;

private:
    const PlaytestRunner& m_runner;
};

} // namespace sortie
