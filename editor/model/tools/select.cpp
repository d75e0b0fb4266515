#include "editor/model/column_edits.h"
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

/// Whole columns close the gap that they leave, and make room where they land.
class MoveColumnsStroke : public SelectStroke {
public:
    explicit MoveColumnsStroke(const Press& press)
        : SelectStroke(press), m_levelColumns(press.document.level().columns()),
          m_copy(copyBlock(press.document.level(), press.selection)),
          m_refusal(whyNotInsert(press.document.level(), m_copy)) {}

    Phrase name() const override { return current().plain ? phrase("Edit", "Insert") : phrase("Edit", "Move"); }
    void apply(LevelEdit& edit) const override {
        if (!current().plain)
            moveColumns(edit, press().selection, outline());
        else if (isCopying() && !m_refusal)
            insertBlock(edit, m_copy, outline().topLeft());
    }
    Area outline() const override {
        const Area source = press().selection;
        const int rightmost = m_levelColumns - (current().plain ? 0 : source.columns());
        return source.movedTo(
            {std::clamp(source.left + current().cell().column - start().cell().column, 0, rightmost), 0});
    }
    void finish(Toolbox& toolbox) const override {
        if (isCopying() && m_refusal)
            emit toolbox.refused(*m_refusal);
        else
            toolbox.select(outline());
    }

private:
    bool isCopying() const { return current().plain && current().cell().column != start().cell().column; }

    int m_levelColumns;
    Level m_copy;
    std::optional<Phrase> m_refusal; ///< Of a copy.
};

std::unique_ptr<Stroke> beginSelecting(const Press& press) {
    if (press.selection.holds(press.pointer.cell()) && isStretchOf(press.document.level(), press.selection))
        return beginStroke<MoveColumnsStroke>(press);
    return press.selection.holds(press.pointer.cell()) ? beginStroke<MoveStroke>(press)
                                                       : beginStroke<SelectStroke>(press);
}

Phrase selectHint(Glyph) {
    return phrase("Tool", "Drag to select, then drag the selection to move it. Ctrl copies; right-click for more.");
}

} // namespace

const Tool Tool::Select{Holds::Selection, beginSelecting, selectHint, "select", 'R', phrase("Tool", "Select")};

} // namespace sortie
