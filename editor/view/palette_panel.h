#pragma once

#include "editor/model/toolbox.h"

#include <QKeySequence>
#include <QWidget>

#include <optional>

class QButtonGroup;

namespace sortie {

/// What picks a glyph. The plain letters are all taken, so the cells of the wide rules take Shift.
QKeySequence keyOf(const GlyphInfo& info);

/// The glyphs on offer, each with its picture and key.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Toolbox& toolbox, QWidget* parent = nullptr);

private:
    void follow();
    void fill();

    Toolbox& m_toolbox;
    QButtonGroup* m_buttons;
    std::optional<Edition> m_edition; ///< That the buttons are for.
};

} // namespace sortie
