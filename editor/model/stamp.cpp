#include "editor/model/stamp.h"

#include "editor/model/area_edits.h"

namespace sortie {
namespace {

/// The smallest area that holds all but a block's sky.
Area boundsOfContent(const Level& block) {
    Area bounds{block.columns(), block.rows(), -1, -1};
    Area::of(block).forEach([&](Cell cell) {
        if (block.at(cell) != Glyph::Sky)
            bounds = {std::min(bounds.left, cell.column), std::min(bounds.top, cell.row),
                      std::max(bounds.right, cell.column), std::max(bounds.bottom, cell.row)};
    });
    return bounds.empty() ? Area() : bounds;
}

/// Whether a row of an area has something in it, and all of that has rock next to it in the direction `down`.
bool leansOnRock(const Level& level, Area area, int row, int down) {
    bool any = false;
    for (Cell cell{area.left, row}; cell.column <= area.right; ++cell.column) {
        if (level.at(cell) == Glyph::Sky || markerNumber(level.at(cell)) != 0)
            continue;
        if (solidOf(level.at({cell.column, row + down})) == Solid::None)
            return false;
        any = true;
    }
    return any;
}

bool isPlainGround(const Level& level, Area area, int row) {
    for (Cell cell{area.left, row}; cell.column <= area.right; ++cell.column)
        if (level.at(cell) != Glyph::Ground)
            return false;
    return true;
}

} // namespace

Stamp stampOf(const Level& level, Area area) {
    return {withoutMarkers(copyBlock(level, area)), leansOnRock(level, area, area.bottom, 1) ? Footing::Ground
                                                    : leansOnRock(level, area, area.top, -1) ? Footing::Ceiling
                                                                                             : Footing::Air};
}

Stamp trimmedStampOf(const Level& level, Area area) {
    const auto contentOf = [&](Area part) {
        return boundsOfContent(withoutMarkers(copyBlock(level, part))).movedBy(part.left, part.top);
    };
    const Area whole = contentOf(area);
    if (whole.empty())
        return {};
    const auto isStanding = [&](Area part) {
        return part.bottom >= playRows - 1 || leansOnRock(level, part, part.bottom, 1);
    };
    Area above = whole;
    while (isStanding(whole) && above.rows() > 1 && isPlainGround(level, whole, above.bottom))
        --above.bottom;
    Area content = contentOf(above);
    if (content.empty())
        content = whole;
    const bool stands = isStanding(content);

    Stamp stamp = stampOf(level, content);
    if (stands)
        stamp.footing = Footing::Ground;
    else if (content.top == 0)
        stamp.footing = Footing::Ceiling;
    if (stands && content.top == 0 && content.rows() < playRows) {
        // A roof has to reach the top of the field from lower ground too.
        const int added = playRows - content.rows();
        Level tall(content.columns(), playRows);
        Area::of(tall).forEach([&](Cell cell) {
            const Glyph glyph = stamp.block.at({cell.column, std::max(cell.row - added, 0)});
            if (cell.row >= added || solidOf(glyph) != Solid::None)
                tall.set(cell, cell.row >= added || glyph == Glyph::Wall ? glyph : Glyph::Ground);
        });
        stamp.block = std::move(tall);
    }
    return stamp;
}

Level stampToLevel(const Stamp& stamp) {
    Level level(stamp.block.columns(), std::max(stamp.block.rows(), playRows));
    const int spare = level.rows() - stamp.block.rows();
    const int top = stamp.footing == Footing::Ground ? spare : stamp.footing == Footing::Ceiling ? 0 : spare / 2;
    Area::of(stamp.block).forEach([&](Cell cell) { level.set({cell.column, top + cell.row}, stamp.block.at(cell)); });
    return level;
}

Stamp stampFromLevel(const Level& level) {
    const Level cells = withoutMarkers(level);
    const Area content = boundsOfContent(cells);
    return {copyBlock(cells, content), content.bottom == level.rows() - 1 ? Footing::Ground
                                       : content.top == 0                 ? Footing::Ceiling
                                                                          : Footing::Air};
}

} // namespace sortie
