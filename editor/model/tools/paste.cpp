#include "editor/model/toolbox.h"

namespace sortie {
namespace {

/// Puts the block down once, sky and all.
struct PasteStroke : Stroke {
    using Stroke::Stroke;
    Phrase name() const override { return phrase("Edit", "Paste"); }
    void apply(LevelEdit& edit) const override {
        const Level& block = *press().block;
        if (block.rows() > edit.level().rows())
            edit.resize(edit.level().columns(), block.rows());
        placeBlock(edit, block, outline().topLeft(), BlockSky::Opaque);
    }
    Area outline() const override {
        return fittedInto(press().document.level(), Area::of(*press().block).movedTo(current().cell()));
    }
    void finish(Toolbox& toolbox) const override {
        toolbox.setTool(Tool::Select);
        toolbox.select(outline());
    }
};

Phrase pasteHint(Glyph) {
    return phrase("Tool", "Click or press Enter to paste here. X and Y flip; Esc cancels.");
}

} // namespace

const Tool Tool::Paste{Holds::Block, beginStroke<PasteStroke>, pasteHint};

} // namespace sortie
