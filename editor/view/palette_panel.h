#pragma once

#include "editor/model/toolbox.h"

#include <QWidget>

namespace sortie {

/// Every glyph with its picture, name and key.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Toolbox& toolbox, QWidget* parent = nullptr);
};

} // namespace sortie
