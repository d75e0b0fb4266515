#pragma once

#include "game/scramble/flight/heights.h"
#include "game/scramble/level/terrain.h"
#include "game/scramble/rules/course.h"

#include <vector>

namespace sortie::flight {

/// A set of places for the ship's top-left corner: some heights at each even x of a stretch of the course.
class Places {
public:
    Places() = default;
    /// Empty. Both ends are even and included.
    Places(int firstX, int lastX) : m_firstX(firstX), m_heights(std::max((lastX - firstX) / grain + 1, 0)) {}

    int firstX() const { return m_firstX; }
    int lastX() const { return m_firstX + (static_cast<int>(m_heights.size()) - 1) * grain; }
    /// `x` must be in the stretch.
    Heights& operator[](int x) { return m_heights[static_cast<unsigned>(x - m_firstX) / grain]; }
    const Heights& operator[](int x) const { return m_heights[static_cast<unsigned>(x - m_firstX) / grain]; }
    /// Empty outside the stretch.
    Heights at(int x) const { return x >= m_firstX && x <= lastX() ? (*this)[x] : Heights(); }

private:
    int m_firstX = 0;
    std::vector<Heights> m_heights;
};

/// The heights at which a box that is `shape` for a ship at (0, 0) overlaps `other`, when the ship is at `x`.
constexpr Heights overlapHeights(const Box& shape, int x, const Box& other) {
    if (x + shape.right() <= other.x || other.right() <= x + shape.x)
        return {};
    return Heights::between(other.y - shape.bottom() + 1, other.bottom() - shape.y - 1);
}

/// Where the ship is in the field and clear of the terrain.
Places clearForShip(const scramble::Course& course, int firstX, int lastX);

/// The same for a shot or a bomb. Its place is that of a ship which has it at the muzzle.
Places clearForProjectile(const Terrain& terrain, int firstX, int lastX);

} // namespace sortie::flight
