#include "editor/model/ground_snap.h"
#include "editor/model/toolbox.h"

namespace sortie {
namespace {

struct SelectStroke : Stroke {
    using Stroke::Stroke;
    Area outline() const override { return dragged(); }
    void finish(Toolbox& toolbox) const override { toolbox.select(outline()); }
};

struct MoveStroke : SelectStroke {
    using SelectStroke::SelectStroke;
    Phrase name() const override { return phrase("Edit", "Move"); }
    void apply(LevelEdit& edit) const override {
        m_landed = outline();
        if (press().snapsMoved)
            m_landed = moveAndSnap(edit, press().selection, outline(), current().plain);
        else
            moveArea(edit, press().selection, outline(), current().plain);
    }
    void finish(Toolbox& toolbox) const override { toolbox.select(m_landed); }
    Area outline() const override {
        const Cell from = start().cell();
        const Cell to = current().cell();
        return fittedInto(press().document.level(),
                          press().selection.movedBy(to.column - from.column, to.row - from.row));
    }

private:
    mutable Area m_landed; ///< By the last apply().
};

std::unique_ptr<Stroke> beginSelecting(const Press& press) {
    return press.selection.holds(press.pointer.cell()) ? beginStroke<MoveStroke>(press)
                                                       : beginStroke<SelectStroke>(press);
}

Phrase selectHint(Glyph) {
    return phrase("Tool", "Drag to select, then drag the selection to move it. Ctrl copies; right-click for more.");
}

} // namespace

const Tool Tool::Select{Holds::Selection, beginSelecting, selectHint, "select", 'R', phrase("Tool", "Select")};

} // namespace sortie
