#include "editor/model/block_strokes.h"

#include "editor/model/area_edits.h"

namespace sortie {
namespace {

/// The nearest place to `corner` where the whole block is in the level, or in columns that it can grow by.
Area fittedPlace(const Level& block, Cell corner, int levelRows) {
    return Area::of(block).movedTo({std::max(std::min(corner.column, maxColumns - block.columns()), 0),
                                    std::max(std::min(corner.row, levelRows - block.rows()), 0)});
}

} // namespace

MoveStroke::MoveStroke(const Level& level, Area source, const Pointer& start)
    : Stroke(start), m_block(copyBlock(level, source)), m_source(source), m_levelRows(level.rows()) {}

void MoveStroke::apply(LevelEdit& edit) const {
    const Area target = outline();
    if (target == m_source)
        return;
    if (!current().plain)
        fillArea(edit, m_source, Glyph::Sky);
    placeBlock(edit, m_block, target.topLeft(), BlockSky::Clear);
}

Area MoveStroke::outline() const {
    const Cell from = start().cell();
    const Cell to = current().cell();
    return fittedPlace(m_block, {m_source.left + to.column - from.column, m_source.top + to.row - from.row},
                       m_levelRows);
}

void PasteStroke::apply(LevelEdit& edit) const {
    if (block().rows() > edit.level().rows())
        edit.resize(edit.level().columns(), block().rows());
    placeBlock(edit, block(), outline().topLeft(), BlockSky::Opaque);
}

Area PasteStroke::outline() const {
    return placeFor(current());
}

Area PasteStroke::placeFor(const Pointer& pointer) const {
    return fittedPlace(block(), pointer.cell(), m_levelRows);
}

void StampStroke::apply(LevelEdit& edit) const {
    const Area area = outline();
    for (int column = area.left; column <= area.right; column += block().columns())
        for (int row = area.top; row <= area.bottom; row += block().rows())
            placeBlock(edit, block(), {column, row}, BlockSky::Clear);
}

Area StampStroke::outline() const {
    const Area first = placeFor(start());
    const Area last = placeFor(current());
    const int right = (last.left - first.left) / block().columns() * block().columns();
    const int down = (last.top - first.top) / block().rows() * block().rows();
    return {first.left + std::min(right, 0), first.top + std::min(down, 0), first.right + std::max(right, 0),
            first.bottom + std::max(down, 0)};
}

} // namespace sortie
