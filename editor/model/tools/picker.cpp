#include "editor/model/toolbox.h"

namespace sortie {
namespace {

struct PickStroke : Stroke {
    using Stroke::Stroke;
    Timing timing() const override { return Timing::OnPress; }
    void finish(Toolbox& toolbox) const override { toolbox.setGlyph(press().document.level().at(start().cell())); }
};

Phrase pickerHint(Glyph) {
    return phrase("Tool", "Click a cell to paint with what is in it.");
}

} // namespace

const Tool Tool::Picker{Holds::Nothing, beginStroke<PickStroke>, pickerHint, "picker", 'I', phrase("Tool", "Picker")};

} // namespace sortie
