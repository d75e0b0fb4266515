#pragma once

#include <numbers>

namespace sortie::icon_shooter {

/// ln(value) for a value of 1 or more. std::log may differ in its last bit between machines, and so would replays.
constexpr double naturalLogarithm(double value) {
    int halvings = 0;
    for (; value >= 2; value /= 2)
        ++halvings;
    // ln(v) = 2 (z + z^3/3 + z^5/5 + ...), where z is under 1/3.
    const double z = (value - 1) / (value + 1);
    double series = 0;
    for (int power = 33; power > 0; power -= 2)
        series = series * z * z + 1.0 / power;
    return halvings * std::numbers::ln2 + 2 * z * series;
}

} // namespace sortie::icon_shooter
