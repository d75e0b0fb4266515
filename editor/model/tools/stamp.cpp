#include "editor/model/area_edits.h"
#include "editor/model/tools/tool.h"

namespace sortie {
namespace {

/// Repeats the block side by side along the drag, leaving what is under its sky.
struct StampStroke : Stroke {
    using Stroke::Stroke;
    Phrase name() const override { return phrase("Edit", "Stamp"); }
    void apply(LevelEdit& edit) const override {
        const Level& block = *press().block;
        const Area area = outline();
        for (int column = area.left; column <= area.right; column += block.columns())
            for (int row = area.top; row <= area.bottom; row += block.rows())
                placeBlock(edit, block, {column, row}, BlockSky::Clear);
    }
    Area outline() const override {
        const Area block = Area::of(*press().block);
        const Area first = fittedInto(press().document.level(), block.movedTo(start().cell()));
        const Area last = fittedInto(press().document.level(), block.movedTo(current().cell()));
        const int right = (last.left - first.left) / block.columns() * block.columns();
        const int down = (last.top - first.top) / block.rows() * block.rows();
        return {first.left + std::min(right, 0), first.top + std::min(down, 0), first.right + std::max(right, 0),
                first.bottom + std::max(down, 0)};
    }
};

Phrase stampHint(Glyph) {
    return phrase("Tool", "Click to stamp, or drag to repeat. X and Y flip the stamp; Esc puts it away.");
}

} // namespace

const Tool Tool::Stamp{Holds::Block, beginStroke<StampStroke>, stampHint};

} // namespace sortie
