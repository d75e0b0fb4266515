#pragma once

#include "game/scramble/flight/places.h"
#include "game/scramble/rules/motion.h"

#include <array>
#include <optional>

namespace sortie::flight {

/// Work is kept and redone in blocks of this many columns, since every tick of a long course would not fit in memory.
inline constexpr int blockColumns = 64;
inline constexpr int blockWidth = blockColumns * cellWidth;
inline constexpr int blockTicks = blockWidth / scramble::cameraSpeed;

/// Where the ship is clear while the camera is in a block, both ends included.
Places clearInBlock(const scramble::Course& course, int block);

enum class Motion : std::uint8_t { Steering, SteeringOrFalling, Falling };

/// A set of the ship's states, all with the camera in one place.
class ShipStates {
public:
    /// Empty.
    explicit ShipStates(const Rules& rules) : m_coasts(rules.thrust[0] == 0), m_heights(rules.maxOffset / grain + 1) {}

    bool has(scramble::Ship ship) const { return m_heights[ship.offset / grain].has(ship.y); }
    const Heights& at(int offset) const { return m_heights[offset / grain]; }
    void add(int offset, const Heights& heights) { m_heights[offset / grain] |= heights; }
    void addStart(Cell marker);
    /// The greatest offset of any state, or nothing if the set is empty.
    std::optional<int> furthestOffset() const;
    void addTo(Places& places, int camera) const;

    /// Becomes all that one tick can make of `before`, an other set, and that is clear with the camera at `camera`.
    void follow(const ShipStates& before, Motion motion, const Places& clear, int camera);
    /// Becomes the states from which one tick of steering leads into `after`, an other set, and that are among the
    /// heights at `allowed`, which has one set for each offset.
    void precede(const ShipStates& after, const Heights* allowed);

    ShipStates& operator|=(const ShipStates& other);
    bool operator==(const ShipStates&) const = default;

private:
    int offsets() const { return static_cast<int>(m_heights.size()); }

    bool m_coasts; ///< The ship can keep its offset.
    std::vector<Heights> m_heights;
};

} // namespace sortie::flight
