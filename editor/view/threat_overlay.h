#pragma once

#include "editor/model/toolbox.h"
#include "editor/view/canvas_overlay.h"

namespace sortie {

/// What reaches beyond its cell under the wide rules: a gate's beam, and a flagship's hull and the stretch of its
/// fight.
class ThreatOverlay : public CanvasOverlay {
public:
    explicit ThreatOverlay(const Toolbox& toolbox) : m_toolbox(toolbox) {}
    void paintBehind(QPainter& painter, const LevelView& view) override;
    void paint(QPainter& painter, const LevelView& view) override;

private:
    const Toolbox& m_toolbox;
    PicturePainter m_painter;
};

} // namespace sortie
