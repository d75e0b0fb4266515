#include "game/scramble/flight/ship_states.h"

#include <algorithm>

namespace sortie::flight {
namespace {

using scramble::climbSpeed;

constexpr int gain = scramble::acceleration / grain;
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

Places clearInBlock(const scramble::Course& course, int block) {
    return clearForShip(course, block * blockWidth, (block + 1) * blockWidth + course.rules.maxOffset);
}

void ShipStates::addStart(Cell marker) {
    const int y = shipStart(marker).y;
    add(0, Heights::between(y, y));
}

std::optional<int> ShipStates::furthestOffset() const {
    for (int index = offsets() - 1; index >= 0; --index)
        if (m_heights[index].any())
            return index * grain;
    return std::nullopt;
}

void ShipStates::addTo(Places& places, int camera) const {
    Heights* heights = &places[camera];
    for (int index = 0; index < offsets(); ++index)
        heights[index] |= m_heights[index];
}

void ShipStates::follow(const ShipStates& before, Motion motion, const Places& clear, int camera) {
    const Heights* from = before.m_heights.data();
    const Heights* open = &clear[camera];
    Heights* to = m_heights.data();
    const int last = offsets() - 1;
    const bool coasts = m_coasts;
    const auto steer = [&](int index, const Heights& heights) {
        to[index] =
            spread(coasts ? heights | from[index] : heights, nearTop, fieldTop, nearBottom, fieldBottom) & open[index];
    };
    if (motion == Motion::Falling) {
        std::ranges::fill(m_heights, Heights());
    } else {
        steer(0, from[0] | from[1]);
        steer(1, from[2]);
        for (int index = gain; index < last; ++index)
            steer(index, from[index - gain] | from[index + 1]);
        steer(last, from[last - gain] | from[last - 1] | from[last]);
    }
    if (motion == Motion::Steering)
        return;
    to[0] |= from[0].moved(scramble::fallSpeed) & open[0];
    for (int index = 0; index < last; ++index)
        to[index] |= from[index + 1].moved(scramble::fallSpeed) & open[index];
}

void ShipStates::precede(const ShipStates& after, const Heights* allowed) {
    const Heights* later = after.m_heights.data();
    const int last = offsets() - 1;
    const bool coasts = m_coasts;
    for (int index = 0; index <= last; ++index) {
        const Heights to = later[std::min(index + gain, last)] | later[std::max(index - 1, 0)];
        m_heights[index] =
            spread(coasts ? to | later[index] : to, fieldTop, nearTop, fieldBottom, nearBottom) & allowed[index];
    }
}

ShipStates& ShipStates::operator|=(const ShipStates& other) {
    for (int index = 0; index < offsets(); ++index)
        m_heights[index] |= other.m_heights[index];
    return *this;
}

} // namespace sortie::flight
