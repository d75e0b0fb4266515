#include "game/scramble/flight/places.h"

#include "game/scramble/rules/motion.h"

#include <optional>

namespace sortie::flight {
namespace {

/// Knows, for each kind of cell in each row, the heights at which one box hits it as it passes.
class HitTable {
public:
    HitTable(Box shape, int maxY) : m_shape(shape), m_inField(Heights::between(0, maxY)) {
        for (int x = firstTouch(); x + shape.x < cellWidth; x += grain) {
            auto& bySolid = m_hits.emplace_back();
            for (int solid = 0; solid < solidKinds; ++solid) {
                // Every solid is convex, so the box hits it in one run of heights.
                int top = cellHeight;
                int bottom = -2 * cellHeight;
                for (int y = -2 * cellHeight; y < cellHeight; y += grain) {
                    if (solidHits(static_cast<Solid>(solid), shape.moved(x, y))) {
                        top = std::min(top, y);
                        bottom = y;
                    }
                }
                for (int row = 0; row < playRows; ++row)
                    bySolid[solid][row] = Heights::between(row * cellHeight + top, row * cellHeight + bottom);
            }
        }
    }

    const Box& shape() const { return m_shape; }

    Places clearPlaces(const Terrain& terrain, int firstX, int lastX) const {
        Places places(firstX, lastX);
        const int lastColumn = std::min((lastX + m_shape.right()) / cellWidth, terrain.columns() - 1);
        for (int column = std::max(firstX + m_shape.x, 0) / cellWidth; column <= lastColumn; ++column)
            addHits(places, terrain, column);
        for (int x = firstX; x <= lastX; x += grain)
            places[x] = m_inField & ~places[x];
        return places;
    }

private:
    static constexpr int solidKinds = static_cast<int>(Solid::UpperLeft) + 1;

    /// The least even x at which the box reaches into a cell at x = 0.
    int firstTouch() const { return -(m_shape.right() - 1) / grain * grain; }

    void addHits(Places& places, const Terrain& terrain, int column) const {
        // Whole cells block the same heights at every x, which spares most of the work.
        Heights whole;
        unsigned partRows = 0;
        for (unsigned rows = terrain.solidRows(column); rows != 0; rows &= rows - 1) {
            const int row = std::countr_zero(rows);
            if (terrain.solidAt({column, row}) == Solid::Full)
                whole |= m_hits.front()[static_cast<int>(Solid::Full)][row];
            else
                partRows |= 1U << row;
        }
        int x = column * cellWidth + firstTouch();
        for (const auto& bySolid : m_hits) {
            if (x >= places.firstX() && x <= places.lastX()) {
                places[x] |= whole;
                for (unsigned rows = partRows; rows != 0; rows &= rows - 1) {
                    const int row = std::countr_zero(rows);
                    places[x] |= bySolid[static_cast<int>(terrain.solidAt({column, row}))][row];
                }
            }
            x += grain;
        }
    }

    Box m_shape;
    Heights m_inField;
    std::vector<std::array<std::array<Heights, playRows>, solidKinds>> m_hits; ///< For each x from firstTouch().
};

} // namespace

Places clearForShip(const scramble::Course& course, int firstX, int lastX) {
    thread_local std::optional<HitTable> table;
    if (!table || table->shape() != course.rules.hull)
        table.emplace(course.rules.hull, shipMaxY);
    return table->clearPlaces(course.terrain, firstX, lastX);
}

Places clearForProjectile(const Terrain& terrain, int firstX, int lastX) {
    static const HitTable table(scramble::muzzle({}), fieldHeight - scramble::muzzle({}).y);
    return table.clearPlaces(terrain, firstX, lastX);
}

} // namespace sortie::flight
