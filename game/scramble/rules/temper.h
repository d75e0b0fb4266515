#pragma once

#include "game/core/geometry.h"

#include <cstdint>

namespace sortie::scramble {

/// What a flagship's tower does while the guns on the bow are firing.
enum class Temper : std::uint8_t { Gunship, Carrier, FireShip };

constexpr Temper temperOf(Cell home) {
    constexpr int lastCarrierRow = 3;
    constexpr int firstFireShipRow = 10;
    if (home.row <= lastCarrierRow)
        return Temper::Carrier;
    return home.row >= firstFireShipRow ? Temper::FireShip : Temper::Gunship;
}

} // namespace sortie::scramble
