#pragma once

#include "editor/check/chosen_stage.h"
#include "editor/view/canvas_overlay.h"

namespace sortie {

/// Draws the chosen stage's route or where its attempts ended, and what makes any stage impossible.
class AutopilotOverlay : public CanvasOverlay {
public:
    AutopilotOverlay(const CheckRunner& runner, const ChosenStage& chosen) : m_runner(runner), m_chosen(chosen) {}

    void paint(QPainter& painter, const LevelView& view) override;

private:
    const CheckRunner& m_runner;
    const ChosenStage& m_chosen;
};

} // namespace sortie
