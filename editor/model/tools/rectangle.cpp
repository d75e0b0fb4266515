#include "editor/model/area_edits.h"
#include "editor/model/ground_snap.h"
#include "editor/model/tools/tool.h"

namespace sortie {
namespace {

struct RectangleStroke : Stroke {
    using Stroke::Stroke;
    Phrase name() const override { return phrase("Edit", "Draw rectangle"); }
    Area outline() const override { return dragged(); }
    void apply(LevelEdit& edit) const override {
        const Area area = dragged();
        if (const auto lifted = press().lifts; lifted && start().cell() == current().cell())
            return liftTarget(edit, start().cell(), *lifted);
        if (!press().snaps)
            return fillArea(edit, area, press().glyph);
        for (int column = area.left; column <= area.right; ++column)
            standOnGround(edit, {column, area.bottom}, press().glyph, start().cell());
    }
};

Phrase rectangleHint(Glyph) {
    return phrase("Tool", "Drag from corner to corner. The right button erases.");
}

} // namespace

const Tool Tool::Rectangle{Holds::Glyph, beginStroke<RectangleStroke>, rectangleHint, "rectangle",
                           'P',          phrase("Tool", "Rectangle")};

} // namespace sortie
