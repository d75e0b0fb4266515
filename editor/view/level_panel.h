#pragma once

#include "editor/view/settings_panel.h"

namespace sortie {

/// The level's name, author, description, rules and size.
class LevelPanel : public SettingsPanel {
    Q_OBJECT

public:
    explicit LevelPanel(Toolbox& toolbox, QWidget* parent = nullptr);

signals:
    void resizeRequested();

private:
    void addRules();
    void addSize();
};

} // namespace sortie
