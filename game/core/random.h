#pragma once

#include <cstdint>

namespace sortie {

/// Stirs a number into one that looks random (SplitMix64's finaliser). For looks that must not touch a game's dice.
constexpr std::uint64_t scatter(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

/// Gives the same numbers on every machine, which <random>'s distributions do not.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed = 0) : m_state(scatter(seed)) {}

    constexpr std::uint64_t next() { return scatter(m_state += 0x9e3779b97f4a7c15U); }
    /// Both ends included.
    constexpr int between(int low, int high) {
        return low + static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(high - low + 1)) >> 32);
    }
    /// From 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    constexpr bool percent(int chance) { return between(0, 99) < chance; }
    bool operator==(const Random&) const = default;

private:
    std::uint64_t m_state;
};

} // namespace sortie
