#pragma once

#include "game/core/input.h"

#include <array>
#include <map>

namespace sortie {

enum class Device { Key, Mouse, Finger, Controller };

/// Turns what the devices do between two ticks into one Input. Each key, finger and mouse holds its buttons
/// for itself, and a tap that falls between two ticks still counts.
class InputCollector {
public:
    /// Replaces what that key or finger holds; no buttons lets go.
    void hold(Device device, int id, Buttons buttons);
    void pointAt(PointF place);
    void dragBy(PointF distance);
    Buttons held() const;

    Input take();
    /// Forgets the taps and moves that were meant for a menu.
    void dropPending();
    void release(Device device);
    void releaseAll() { *this = {}; }

private:
    std::map<std::pair<Device, int>, Buttons> m_holders;
    std::array<int, buttonNames.size()> m_presses{};
    Buttons m_lastTaken = 0;
    Pointing m_pointing = Pointing::None;
    PointF m_pointer;
    PointF m_dragRemainder;
};

} // namespace sortie
