#include "editor/model/paint_strokes.h"

#include "editor/model/area_edits.h"
#include "editor/model/ground_snap.h"

namespace sortie {

void InkStroke::paintLine(LevelEdit& edit, Cell from, Cell to) const {
    const int steps = std::max({std::abs(to.column - from.column), std::abs(to.row - from.row), 1});
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int a, int b) {
            return a + static_cast<int>(std::lround(1.0 * (b - a) * step / steps));
        };
        const Cell cell{along(from.column, to.column), along(from.row, to.row)};
        // A row of targets dragged over a hill leaves the hill's shape alone.
        if (snaps())
            standOnGround(edit, cell, glyph(), cell == start().cell() ? OnSlope::SquareOff : OnSlope::Skip);
        else
            edit.set(cell, glyph());
    }
}

Phrase BrushStroke::name() const {
    if (glyph() == Glyph::Sky)
        return phrase("Edit", "Erase");
    if (roleOf(glyph()) == Role::Target || roleOf(glyph()) == Role::Flyer)
        return phrase("Edit", "Place enemies");
    return isLive() ? phrase("Edit", "Paint") : phrase("Edit", "Draw line");
}

void BrushStroke::apply(LevelEdit& edit) const {
    paintLine(edit, (isLive() ? previous() : start()).cell(), current().cell());
}

void RectangleStroke::apply(LevelEdit& edit) const {
    const Area area = dragged();
    if (snaps())
        paintLine(edit, {area.left, area.bottom}, {area.right, area.bottom});
    else
        fillArea(edit, area, glyph());
}

void FillStroke::apply(LevelEdit& edit) const {
    floodFill(edit, current().cell(), glyph());
}

void MarkerStroke::apply(LevelEdit& edit) const {
    placeMarker(edit, current().cell(), glyph());
}

} // namespace sortie
