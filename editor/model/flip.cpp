#include "editor/model/flip.h"

namespace sortie {

Glyph flipped(Glyph glyph, Flip flip) {
    return flip == Flip::Horizontal ? flippedHorizontally(glyph) : flippedVertically(glyph);
}

Footing flipped(Footing footing, Flip flip) {
    if (flip == Flip::Horizontal)
        return footing;
    return footing == Footing::Ground ? Footing::Ceiling : footing == Footing::Ceiling ? Footing::Ground : footing;
}

bool flipArea(Level& level, Area area, Flip flip) {
    const bool across = flip == Flip::Horizontal;
    Area half = area;
    (across ? half.right : half.bottom) -= (across ? area.columns() : area.rows()) / 2;
    bool changed = false;
    half.forEach([&](Cell cell) {
        const Cell mirror = across ? Cell{area.left + area.right - cell.column, cell.row}
                                   : Cell{cell.column, area.top + area.bottom - cell.row};
        const Glyph leaving = level.at(cell);
        const Glyph coming = flipped(level.at(mirror), flip);
        changed |= coming != leaving;
        level.set(cell, coming);
        level.set(mirror, flipped(leaving, flip));
    });
    return changed;
}

} // namespace sortie
