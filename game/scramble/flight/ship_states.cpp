#include "game/scramble/flight/ship_states.h"

namespace sortie::flight {
namespace {

using scramble::climbSpeed;

constexpr int gain = scramble::acceleration / grain;
constexpr int lastOffset = ShipStates::offsets - 1;
static_assert(scramble::fallBack == grain && scramble::cameraSpeed == grain);

constexpr Heights fieldTop = Heights::between(0, 0);
constexpr Heights fieldBottom = Heights::between(shipMaxY, shipMaxY);
constexpr Heights nearTop = Heights::between(0, climbSpeed);
constexpr Heights nearBottom = Heights::between(shipMaxY - climbSpeed, shipMaxY);

/// One tick up, down or level, where the field's edges also lead from each of two sets to another.
inline Heights spread(const Heights& heights, const Heights& fromTop, const Heights& toTop, const Heights& fromBottom,
                      const Heights& toBottom) {
    Heights result = heights | heights.moved(climbSpeed) | heights.moved(-climbSpeed);
    if ((heights & fromTop).any())
        result |= toTop;
    if ((heights & fromBottom).any())
        result |= toBottom;
    return result;
}

} // namespace

Places clearInBlock(const Terrain& terrain, int block) {
    return clearForShip(terrain, block * blockWidth, (block + 1) * blockWidth + scramble::maxOffset);
}

void ShipStates::addStart(Cell marker) {
    const int y = shipStart(marker).y;
    add(0, Heights::between(y, y));
}

std::optional<int> ShipStates::furthestOffset() const {
    for (int index = lastOffset; index >= 0; --index)
        if (m_heights[index].any())
            return index * grain;
    return std::nullopt;
}

void ShipStates::addTo(Places& places, int camera) const {
    Heights* heights = &places[camera];
    for (int index = 0; index < offsets; ++index)
        heights[index] |= m_heights[index];
}

void ShipStates::follow(const ShipStates& before, Motion motion, const Places& clear, int camera) {
    const auto& from = before.m_heights;
    const Heights* open = &clear[camera];
    const auto steer = [&](int index, const Heights& heights) {
        m_heights[index] = spread(heights, nearTop, fieldTop, nearBottom, fieldBottom) & open[index];
    };
    if (motion == Motion::Falling) {
        m_heights = {};
    } else {
        steer(0, from[0] | from[1]);
        steer(1, from[2]);
        for (int index = gain; index < lastOffset; ++index)
            steer(index, from[index - gain] | from[index + 1]);
        steer(lastOffset, from[lastOffset - gain] | from[lastOffset - 1] | from[lastOffset]);
    }
    if (motion == Motion::Steering)
        return;
    m_heights[0] |= from[0].moved(scramble::fallSpeed) & open[0];
    for (int index = 0; index < lastOffset; ++index)
        m_heights[index] |= from[index + 1].moved(scramble::fallSpeed) & open[index];
}

void ShipStates::precede(const ShipStates& after, const Heights* allowed) {
    for (int index = 0; index < offsets; ++index) {
        const Heights to =
            after.m_heights[std::min(index + gain, lastOffset)] | after.m_heights[std::max(index - 1, 0)];
        m_heights[index] = spread(to, fieldTop, nearTop, fieldBottom, nearBottom) & allowed[index];
    }
}

ShipStates& ShipStates::operator|=(const ShipStates& other) {
    for (int index = 0; index < offsets; ++index)
        m_heights[index] |= other.m_heights[index];
    return *this;
}

} // namespace sortie::flight
