#include "editor/model/column_edits.h"
#include "editor/model/toolbox.h"

namespace sortie {
namespace {

/// Puts the block down once, in new columns.
class InsertStroke : public Stroke {
public:
    explicit InsertStroke(const Press& press)
        : Stroke(press), m_levelSize(Area::of(press.document.level())),
          m_refusal(whyNotInsert(press.document.level(), *press.block)) {}

    Phrase name() const override { return phrase("Edit", "Insert"); }
    void apply(LevelEdit& edit) const override {
        if (!m_refusal)
            insertBlock(edit, *press().block, outline().topLeft());
    }
    Area outline() const override {
        const Area block = Area::of(*press().block);
        return block.movedTo({std::clamp(current().cell().column, 0, m_levelSize.columns()),
                              std::max(std::min(current().cell().row, m_levelSize.rows() - block.rows()), 0)});
    }
    void finish(Toolbox& toolbox) const override {
        toolbox.setTool(Tool::Select);
        if (m_refusal)
            emit toolbox.refused(*m_refusal);
        else
            toolbox.select(outline());
    }

private:
    Area m_levelSize; ///< Before the block is in.
    std::optional<Phrase> m_refusal;
};

Phrase insertHint(Glyph) {
    return phrase("Tool", "Click or press Enter to insert here; the rest moves right. X and Y flip; Esc cancels.");
}

} // namespace

const Tool Tool::Insert{Holds::Block, beginStroke<InsertStroke>, insertHint};

} // namespace sortie
