#pragma once

#include "game/scramble/flight/places.h"
#include "game/scramble/rules/motion.h"

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>

namespace sortie::flight {

/// Work is kept and redone in blocks of this many columns, since every tick of a long course would not fit in memory.
inline constexpr int blockColumns = 64;
inline constexpr int blockWidth = blockColumns * cellWidth;
inline constexpr int blockTicks = blockWidth / scramble::cameraSpeed;

/// A search can go back to the start of any leg, of which a block has several.
inline constexpr int legTicks = 128;
inline constexpr int legWidth = legTicks * scramble::cameraSpeed;
static_assert(blockWidth % legWidth == 0);

/// Where the ship is clear while the camera is in a block, both ends included.
Places clearInBlock(const scramble::Course& course, int block);

enum class Motion : std::uint8_t { Steering, SteeringOrFalling, Falling };

/// The offsets, by index, that the next tick has to work out. Over one spot of ground the heights soon stop changing,
/// and what is made of unchanged heights can be copied from the tick before.
/// It starts as all of them, and must do so again after any change but that of one more tick of the same kind.
class Unsettled {
public:
    static constexpr int capacity = 192;

    void add(int index) {
        if (index >= 0)
            m_words[index / 64] |= std::uint64_t{1} << index % 64;
    }
    /// Empties the set, and calls `work` for each index up to `last` that it held.
    void drain(int last, auto work) {
        for (int first = 0; std::uint64_t word : std::exchange(m_words, {})) {
            for (; word != 0 && first + std::countr_zero(word) <= last; word &= word - 1)
                work(first + std::countr_zero(word));
            first += 64;
        }
    }

private:
    std::array<std::uint64_t, capacity / 64> m_words{~0ULL, ~0ULL, ~0ULL};
};

/// A set of the ship's states, all with the camera in one place.
class ShipStates {
public:
    /// Empty.
    explicit ShipStates(const Rules& rules) : m_coasts(rules.thrust[0] == 0), m_heights(rules.maxOffset / grain + 1) {}

    int offsets() const { return static_cast<int>(m_heights.size()); }
    bool has(scramble::Ship ship) const { return m_heights[ship.offset / grain].has(ship.y); }
    const Heights& at(int offset) const { return m_heights[offset / grain]; }
    void add(int offset, const Heights& heights) { m_heights[offset / grain] |= heights; }
    void addStart(Cell marker);
    /// The greatest offset of any state, or nothing if the set is empty.
    std::optional<int> furthestOffset() const;
    void addTo(Places& places, int camera) const;
    /// Only the states that are in both sets.
    void addSharedTo(Places& places, int camera, const ShipStates& other) const;

    /// Becomes all that one tick can make of `before`, an other set, and that is clear with the camera at `camera`.
    void follow(const ShipStates& before, Motion motion, const Places& clear, int camera, Unsettled& unsettled);
    /// Becomes the states from which one tick of steering leads into `after`, an other set, and that are among the
    /// heights at `allowed`, which has one set for each offset.
    void precede(const ShipStates& after, const Heights* allowed, Unsettled& unsettled);

    /// Goes back in that way through the whole leg that starts at `camera`, where the ship is clear.
    void precedeByLeg(const Places& clear, int camera);

    ShipStates& operator|=(const ShipStates& other);
    bool operator==(const ShipStates&) const = default;

private:
    bool m_coasts; ///< The ship can keep its offset.
    std::vector<Heights> m_heights;
};

} // namespace sortie::flight
