#include "editor/model/area_edits.h"
#include "editor/model/tools/tool.h"

namespace sortie {
namespace {

struct FillStroke : Stroke {
    using Stroke::Stroke;
    Phrase name() const override { return phrase("Edit", "Fill"); }
    void apply(LevelEdit& edit) const override { floodFill(edit, current().cell(), press().glyph); }
};

Phrase fillHint(Glyph) {
    return phrase("Tool", "Click to fill the cells that are alike and joined. The right button erases them.");
}

} // namespace

const Tool Tool::Fill{Holds::Glyph, beginStroke<FillStroke>, fillHint, "fill", 'F', phrase("Tool", "Fill")};

} // namespace sortie
