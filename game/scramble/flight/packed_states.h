#pragma once

#include "game/scramble/flight/ship_states.h"

#include <cstdint>
#include <vector>

namespace sortie::flight {

/// A set of states that is kept for later, in about a tenth of the memory.
class PackedStates {
public:
    /// Empty.
    PackedStates() = default;
    explicit PackedStates(const ShipStates& states);

    ShipStates unpacked(const Rules& rules) const;
    bool operator==(const PackedStates&) const = default;

private:
    /// Neighbouring offsets have nearly the same heights, so only the bytes in which they differ are kept.
    struct Difference {
        std::uint8_t index = 0; ///< Of the offset.
        std::uint8_t byte = 0;
        std::uint8_t bits = 0;
        bool operator==(const Difference&) const = default;
    };

    std::vector<Difference> m_differences;
};

} // namespace sortie::flight
