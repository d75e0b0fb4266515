#include "editor/model/area_edits.h"
#include "editor/model/tools/tool.h"

namespace sortie {
namespace {

/// A level has each marker once, so it is carried along and put down on release.
struct MarkerStroke : Stroke {
    using Stroke::Stroke;
    Phrase name() const override { return phrase("Edit", "Place marker %1").arg(markerNumber(press().glyph)); }
    void apply(LevelEdit& edit) const override {
        Level block(1, 1);
        block.set({}, press().glyph);
        placeBlock(edit, block, current().cell(), BlockSky::Clear);
    }
};

Phrase markerHint(Glyph) {
    return phrase("Tool", "Click where the stage begins. Placing a marker again moves it.");
}

} // namespace

const Tool Tool::Marker{Holds::Glyph, beginStroke<MarkerStroke>, markerHint};

} // namespace sortie
