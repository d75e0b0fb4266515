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

/// Near either end of its range the ship moves otherwise, so no spot of ground is settled there.
inline void addEnds(Unsettled& unsettled, int last) {
    static_assert(gain == 2 && wideRules.maxOffset / grain + gain < Unsettled::capacity);
    for (const int index : {0, 1, last - 1, last})
        unsettled.add(index);
}

/// Works out the unsettled offsets of `now`, which starts as `later` moved up by one, and may share its memory so.
void settleBefore(const Heights* later, Heights* now, int last, bool coasts, const Heights* allowed,
                  Unsettled& unsettled) {
    addEnds(unsettled, last);
    unsettled.drain(last, [&](int index) {
        const Heights to = later[std::min(index + gain, last)] | later[std::max(index - 1, 0)];
        const Heights heights =
            spread(coasts ? to | later[index] : to, fieldTop, nearTop, fieldBottom, nearBottom) & allowed[index];
        if (heights == now[index])
            return;
        now[index] = heights;
        unsettled.add(index - gain);
        unsettled.add(index);
        unsettled.add(index + 1);
    });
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

void ShipStates::addSharedTo(Places& places, int camera, const ShipStates& other) const {
    Heights* heights = &places[camera];
    for (int index = 0; index < offsets(); ++index)
        heights[index] |= m_heights[index] & other.m_heights[index];
}

void ShipStates::follow(const ShipStates& before, Motion motion, const Places& clear, int camera,
                        Unsettled& unsettled) {
    const Heights* from = before.m_heights.data();
    const Heights* open = &clear[camera];
    Heights* to = m_heights.data();
    const int last = offsets() - 1;
    const bool coasts = m_coasts;
    const auto steeredTo = [&](int index) {
        Heights heights = index < last ? from[index + 1] : from[last - 1] | from[last];
        if (index >= gain)
            heights |= from[index - gain];
        if (coasts || index == 0)
            heights |= from[index];
        return spread(heights, nearTop, fieldTop, nearBottom, fieldBottom);
    };
    std::copy_n(from + 1, last, to);
    addEnds(unsettled, last);
    unsettled.drain(last, [&](int index) {
        Heights heights = motion == Motion::Falling ? Heights() : steeredTo(index);
        if (motion != Motion::Steering && index < last)
            heights |= (index == 0 ? from[0] | from[1] : from[index + 1]).moved(scramble::fallSpeed);
        heights &= open[index];
        if (heights == to[index])
            return;
        to[index] = heights;
        unsettled.add(index - 1);
        unsettled.add(index);
        unsettled.add(index + gain);
    });
}

void ShipStates::precede(const ShipStates& after, const Heights* allowed, Unsettled& unsettled) {
    std::copy_n(after.m_heights.begin(), offsets() - 1, m_heights.begin() + 1);
    settleBefore(after.m_heights.data(), m_heights.data(), offsets() - 1, m_coasts, allowed, unsettled);
}

void ShipStates::precedeByLeg(const Places& clear, int camera) {
    // Each tick's set lies one to the left of the next one's, so what is settled is in place already.
    std::array<Heights, legTicks + Unsettled::capacity> ground;
    std::ranges::copy(m_heights, ground.begin() + legTicks);
    Unsettled unsettled;
    for (int tick = legTicks - 1; tick >= 0; --tick)
        settleBefore(&ground[tick + 1], &ground[tick], offsets() - 1, m_coasts,
                     &clear[camera + tick * scramble::cameraSpeed], unsettled);
    std::copy_n(ground.begin(), offsets(), m_heights.begin());
}

ShipStates& ShipStates::operator|=(const ShipStates& other) {
    for (int index = 0; index < offsets(); ++index)
        m_heights[index] |= other.m_heights[index];
    return *this;
}

} // namespace sortie::flight
