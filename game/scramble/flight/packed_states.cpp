#include "game/scramble/flight/packed_states.h"

#include <array>
#include <bit>

namespace sortie::flight {
namespace {

using HeightBytes = std::array<std::uint8_t, sizeof(Heights)>;

} // namespace

PackedStates::PackedStates(const ShipStates& states) {
    Heights before;
    for (int index = 0; index < states.offsets(); ++index) {
        const Heights& heights = states.at(index * grain);
        if (heights == before)
            continue;
        const auto bytes = std::bit_cast<HeightBytes>(heights ^ before);
        for (std::size_t byte = 0; byte < bytes.size(); ++byte)
            if (bytes[byte] != 0)
                m_differences.push_back(
                    {static_cast<std::uint8_t>(index), static_cast<std::uint8_t>(byte), bytes[byte]});
        before = heights;
    }
    m_differences.shrink_to_fit();
}

ShipStates PackedStates::unpacked(const Rules& rules) const {
    ShipStates states(rules);
    HeightBytes bytes{};
    auto next = m_differences.begin();
    for (int index = 0; index < states.offsets(); ++index) {
        for (; next != m_differences.end() && next->index == index; ++next)
            bytes[next->byte] ^= next->bits;
        states.add(index * grain, std::bit_cast<Heights>(bytes));
    }
    return states;
}

} // namespace sortie::flight
