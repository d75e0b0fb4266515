#include "editor/model/area_edits.h"
#include "editor/model/joins.h"
#include "editor/model/landscape.h"
#include "editor/model/tools/tool.h"

namespace sortie {
namespace {

/// The rows of air that most of some columns have. Past the level's end its last column counts.
int usualAir(const Level& level, Area site, Surface surface) {
    constexpr int mostColumns = 64;
    std::vector<int> air;
    for (int column = site.left; column < site.left + std::min(site.columns(), mostColumns); ++column) {
        const AirBeside sides = airAt(level, std::min(column, level.columns() - 1), surface);
        air.push_back(std::min(sides.left, sides.right));
    }
    std::ranges::sort(air);
    return air[air.size() / 2];
}

/// Repeats the block side by side along the drag, leaving what is under its sky. One that has a footing settles on the
/// ground or under the ceiling, which is levelled for it.
class StampStroke : public Stroke {
public:
    explicit StampStroke(const Press& press)
        : Stroke(press), m_surface(press.footing == Footing::Ceiling ? Surface::Ceiling : Surface::Skyline),
          m_first(copyAt(press.pointer)) {
        if (settles()) {
            m_air = usualAir(press.document.level(), m_first, m_surface);
            m_first = m_first.movedTo(
                {m_first.left, m_surface == Surface::Skyline ? m_air - m_first.rows() : playRows - m_air});
        }
    }

    Phrase name() const override { return phrase("Edit", "Stamp"); }
    void apply(LevelEdit& edit) const override {
        const Level& block = *press().block;
        const Area area = outline();
        const Area worked = Area::ofColumns(area.left - Profile::longestFlank, area.right + Profile::longestFlank);
        if (settles()) {
            const Profile site{
                .surface = m_surface, .firstColumn = area.left, .air = std::deque(area.columns() + 1, m_air)};
            shapeLandscape(edit, edit.level(), site, worked.left, worked.right);
        }
        std::vector<std::pair<Cell, Glyph>> markers;
        edit.withinReach(area).forEach([&](Cell cell) {
            if (markerNumber(edit.level().at(cell)) != 0)
                markers.emplace_back(cell, edit.level().at(cell));
        });
        for (int column = area.left; column <= area.right; column += block.columns())
            for (int row = area.top; row <= area.bottom; row += block.rows())
                placeBlock(edit, block, {column, row}, BlockSky::Clear);
        for (const auto& [cell, marker] : markers)
            if (edit.level().at(cell) != marker)
                placeStart(edit, cell, marker);
        if (settles())
            freeStarts(edit, worked);
    }
    Area outline() const override {
        const Area last = copyAt(current());
        const int right = (last.left - m_first.left) / m_first.columns() * m_first.columns();
        const int down = settles() ? 0 : (last.top - m_first.top) / m_first.rows() * m_first.rows();
        return {m_first.left + std::min(right, 0), m_first.top + std::min(down, 0), m_first.right + std::max(right, 0),
                m_first.bottom + std::max(down, 0)};
    }

private:
    bool settles() const { return press().footing != Footing::Air; }
    Area copyAt(const Pointer& pointer) const {
        return fittedInto(press().document.level(), Area::of(*press().block).movedTo(pointer.cell()));
    }

    Surface m_surface;
    Area m_first;
    int m_air = 0;
};

Phrase stampHint(Glyph) {
    return phrase("Tool", "Click to stamp, or drag to repeat. Ctrl places it freely; X and Y flip; Esc puts it away.");
}

} // namespace

const Tool Tool::Stamp{Holds::Block, beginStroke<StampStroke>, stampHint};

} // namespace sortie
