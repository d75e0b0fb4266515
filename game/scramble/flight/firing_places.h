#pragma once

#include "game/scramble/flight/flights.h"

namespace sortie::flight {

/// The places from which a shot or a bomb gets past the terrain to a standing target.
class FiringPlaces {
public:
    FiringPlaces(const scramble::Course& course, const Box& target);

    static int firstX(const Rules& rules, const Box& target);
    static int lastX(const Box& target);

    /// The offset matters since a shot ends at the right edge of the screen.
    Heights at(int x, int offset) const;

private:
    int m_range;
    Box m_target;
    Places m_shots;
    Places m_bombs;
};

/// For each target, false only if nothing that the flights fire can hit it. The targets go from left to right.
std::vector<bool> mayBeHit(const scramble::Course& course, std::span<const Flights> flights,
                           std::span<const Box> targets, Cancel cancel);

inline constexpr int flagshipActs = 3;

/// False only if the flights all end before they can get through that many of a flagship's acts.
bool mayBeBeaten(const scramble::Course& course, const Flights& flights, Cell flagship, int acts = flagshipActs);

} // namespace sortie::flight
