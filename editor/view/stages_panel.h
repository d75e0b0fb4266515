#pragma once

#include "editor/view/canvas.h"
#include "editor/view/settings_panel.h"

#include <optional>

class QBoxLayout;
class QComboBox;

namespace sortie {

/// One stage's name, look and waves, under a row of all seven. It turns to the stage that comes into view.
class StagesPanel : public SettingsPanel {
    Q_OBJECT

public:
    explicit StagesPanel(Canvas& canvas, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addStageButtons();
    void addLook();
    void addWave(QBoxLayout& row, const char* id, const Phrase& label, bool Waves::* wave);
    void addRate();
    void choose(int stage);
    int stageInView() const;
    void followView();
    void followMarker();
    const Waves& waves() const { return level().settings.waves[m_stage - 1]; }

    Canvas& m_canvas;
    QComboBox* m_looks = nullptr;
    int m_stage = 1;
    int m_stageInView = 1;
    std::optional<Cell> m_marker; ///< Of the chosen stage.
};

} // namespace sortie
