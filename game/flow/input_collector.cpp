#include "game/flow/input_collector.h"

#include <algorithm>
#include <cmath>

namespace sortie {

void InputCollector::hold(Device device, int id, Buttons buttons) {
    constexpr int maxWaitingPresses = 3;
    const int pressed = buttons & ~held();
    for (std::size_t index = 0; index < buttonNames.size(); ++index)
        if ((pressed & buttonNames[index].button) != 0)
            m_presses[index] = std::min(m_presses[index] + 1, maxWaitingPresses);
    if (buttons == 0)
        m_holders.erase({device, id});
    else
        m_holders[{device, id}] = buttons;
}

void InputCollector::pointAt(PointF place) {
    m_pointing = Pointing::At;
    m_pointer = place;
}

void InputCollector::dragBy(PointF distance) {
    const PointF soFar = m_pointing == Pointing::By ? m_pointer : m_dragRemainder;
    m_pointing = Pointing::By;
    m_pointer = {soFar.x + distance.x, soFar.y + distance.y};
}

Buttons InputCollector::held() const {
    Buttons buttons = 0;
    for (const auto& holder : m_holders)
        buttons |= holder.second;
    return buttons;
}

Input InputCollector::take() {
    Input input{held()};
    for (std::size_t index = 0; index < buttonNames.size(); ++index) {
        const Button button = buttonNames[index].button;
        if (m_presses[index] == 0)
            continue;
        // A game sees a press only after a tick without the button.
        if ((m_lastTaken & button) != 0) {
            input.buttons &= ~button;
        } else {
            input.buttons |= button;
            --m_presses[index];
        }
    }
    m_lastTaken = input.buttons;

    if (m_pointing != Pointing::None) {
        input.pointing = m_pointing;
        input.pointer = {static_cast<int>(std::lround(m_pointer.x)), static_cast<int>(std::lround(m_pointer.y))};
        m_dragRemainder = {m_pointer.x - input.pointer.x, m_pointer.y - input.pointer.y};
        m_pointing = Pointing::None;
    }
    return input;
}

void InputCollector::release(Device device) {
    std::erase_if(m_holders, [&](const auto& holder) { return holder.first.first == device; });
}

void InputCollector::dropPending() {
    m_presses = {};
    m_pointing = Pointing::None;
}

} // namespace sortie
