#pragma once

#include "game/core/geometry.h"
#include "game/core/random.h"

#include <array>
#include <string_view>

namespace sortie::icon_shooter {

struct Building {
    std::string_view sprite;
    BoxF box;
    double speed = 0;

    bool isShowing() const { return box.right() > 0; }
};

/// The harmless buildings that pass behind the play. They have dice of their own.
class Skyline {
public:
    explicit Skyline(std::uint32_t seed);

    void step();
    /// The slowest, which look furthest away, come first.
    const std::array<Building, 8>& buildings() const { return m_buildings; }

private:
    Random m_random;
    std::array<Building, 8> m_buildings;
    int m_wait = 0;
};

} // namespace sortie::icon_shooter
