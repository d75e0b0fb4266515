#include "editor/model/stage_order.h"
#include "editor/model/toolbox.h"

namespace sortie {
namespace {

/// Puts the block down once, sky and all. Its markers bring their stages' settings.
struct PasteStroke : Stroke {
    using Stroke::Stroke;
    Phrase name() const override { return phrase("Edit", "Paste"); }
    void apply(LevelEdit& edit) const override {
        const Level& block = *press().block;
        if (block.rows() > edit.level().rows())
            edit.resize(edit.level().columns(), block.rows());
        placeBlock(edit, block, outline().topLeft(), BlockSky::Opaque);
        LevelSettings settings = edit.level().settings;
        const Stages coming(block);
        for (const Stage& stage : coming.all())
            copyStageSettings(block.settings, stage.number, settings, stage.number);
        edit.setSettings(settings);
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
