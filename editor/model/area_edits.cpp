#include "editor/model/area_edits.h"

#include "editor/model/stage_order.h"

#include <vector>

namespace sortie {
namespace {

/// Removes each of `markers` from the level, except where `stays` wants it.
template <typename Stays>
void removeMarkers(LevelEdit& edit, unsigned markers, const Stays& stays) {
    const Level& level = edit.level();
    for (int column = 0; markers != 0 && column < level.columns(); ++column) {
        if ((markersAmong(level.column(column)) & markers) == 0)
            continue;
        for (Cell cell{column, 0}; cell.row < level.rows(); ++cell.row)
            if ((markers >> markerNumber(level.at(cell)) & 1) != 0 && !stays(cell))
                edit.set(cell, Glyph::Sky);
    }
}

/// What a glyph looks like where its left side is cut.
Glyph cutAtLeftSide(Glyph glyph) {
    if (glyph == Glyph::Falling || glyph == Glyph::HangingLeft)
        return Glyph::Ground;
    if (glyph == Glyph::Pigeon)
        return Glyph::Wall;
    return solidOf(glyph) == Solid::Full || glyph == Glyph::HalfWall ? glyph : Glyph::Sky;
}

} // namespace

unsigned markersAmong(std::span<const Glyph> glyphs) {
    unsigned markers = 0;
    for (const Glyph glyph : glyphs)
        if (markerNumber(glyph) != 0)
            markers |= 1U << markerNumber(glyph);
    return markers;
}

Area fittedInto(const Level& level, Area area) {
    return area.movedTo({std::max(std::min(area.left, maxColumns - area.columns()), 0),
                         std::max(std::min(area.top, level.rows() - area.rows()), 0)});
}

Level copyBlock(const Level& level, Area area) {
    Level block(area.columns(), area.rows());
    area.forEach([&](Cell cell) {
        const Glyph glyph = level.at(cell);
        block.set({cell.column - area.left, cell.row - area.top}, glyph);
        if (const int stage = markerNumber(glyph); stage != 0)
            copyStageSettings(level.settings, stage, block.settings, stage);
    });
    return block;
}

Level withoutMarkers(Level block) {
    block.settings = {};
    Area::of(block).forEach([&](Cell cell) {
        if (markerNumber(block.at(cell)) != 0)
            block.set(cell, Glyph::Sky);
    });
    return block;
}

void placeBlock(LevelEdit& edit, const Level& block, Cell corner, BlockSky sky) {
    const Area area = edit.withinReach(Area::of(block).movedTo(corner));
    if (area.empty())
        return;
    const auto glyphFor = [&](Cell cell) { return block.at({cell.column - corner.column, cell.row - corner.row}); };
    unsigned markers = 0;
    for (int column = area.left; column <= area.right; ++column)
        markers |= markersAmong(block.column(column - corner.column));
    removeMarkers(edit, markers, [&](Cell cell) { return glyphFor(cell) == edit.level().at(cell); });

    if (sky == BlockSky::Opaque)
        edit.growTo(area.right + 1);
    area.forEach([&](Cell cell) {
        const Glyph glyph = glyphFor(cell);
        if (glyph != Glyph::Sky || sky == BlockSky::Opaque)
            edit.set(cell, glyph);
    });
}

void moveArea(LevelEdit& edit, Area source, Area target, bool copies) {
    if (target == source)
        return;
    const Area part = edit.withinReach(target);
    const Level block = part.empty()
                            ? Level()
                            : copyBlock(edit.level(), part.movedBy(source.left - target.left, source.top - target.top));
    if (!copies)
        fillArea(edit, source, Glyph::Sky);
    placeBlock(edit, block, part.topLeft(), BlockSky::Clear);
}

void fillArea(LevelEdit& edit, Area area, Glyph glyph) {
    edit.withinReach(area).forEach([&](Cell cell) { edit.set(cell, glyph); });
}

void floodFill(LevelEdit& edit, Cell start, Glyph glyph) {
    const Area bounds = edit.withinReach(Area::of(edit.level()));
    const Glyph old = edit.level().at(start);
    const auto open = [&](int column, int row) {
        return bounds.holds({column, row}) && edit.level().at({column, row}) == old;
    };
    std::vector<Cell> seeds{start};
    while (old != glyph && !seeds.empty()) {
        const int column = seeds.back().column;
        int top = seeds.back().row;
        seeds.pop_back();
        if (!open(column, top))
            continue;
        while (open(column, top - 1))
            --top;
        int end = top;
        for (; open(column, end); ++end)
            edit.set({column, end}, glyph);
        for (const int side : {column - 1, column + 1}) {
            bool inRun = false;
            for (int row = top; row < end; ++row) {
                const bool isOpen = open(side, row);
                if (isOpen && !inRun)
                    seeds.push_back({side, row});
                inRun = isOpen;
            }
        }
    }
}

void turnInto(LevelEdit& edit, const Level& other) {
    edit.resize(other.columns(), other.rows());
    for (int column = 0; column < other.columns(); ++column)
        if (!std::ranges::equal(other.column(column), edit.level().column(column)))
            for (Cell cell{column, 0}; cell.row < edit.level().rows(); ++cell.row)
                edit.set(cell, other.at(cell));
    edit.setSettings(other.settings);
}

void stretchLevel(LevelEdit& edit, int before, int count) {
    const Level& level = edit.level();
    const int columns = level.columns();
    before = std::min(before, columns);
    std::vector<Glyph> section;
    section.reserve(level.rows());
    for (int row = 0; row < level.rows(); ++row)
        section.push_back(cutAtLeftSide(before < columns ? level.at({before, row})
                                                         : flippedHorizontally(level.at({before - 1, row}))));
    edit.insertColumns(before, count);
    Area{before, 0, before + level.columns() - columns - 1, level.rows() - 1}.forEach(
        [&](Cell cell) { edit.set(cell, section[cell.row]); });
}

} // namespace sortie
