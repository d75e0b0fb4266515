#pragma once

#include "game/scramble/playtest/chart.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace sortie::playtest {

/// How many beats a player plans its presses for. Beyond them it goes by the chart.
inline constexpr int plannedBeats = 9;

inline constexpr std::size_t mostTargets = 6;
/// A set of an outlook's targets.
using TargetBits = std::uint8_t;

/// Something that stands still, or nearly, and that one hit or a touch deals with.
struct Target {
    Box box;
    Approach approach;
    int worth = 0; ///< What missing it costs.
    bool byTouch = false;

    bool isInLineOfFire(Point ship) const;
    /// How far right of the best spot a bomb from there comes down on it, if it can.
    std::optional<int> bombError(Point ship) const {
        const Box bomb = scramble::muzzle(ship);
        const int height = box.y - bomb.bottom();
        if (height < 0 || height > approach.bombHeight)
            return std::nullopt;
        // It drifts a pixel for every two that it falls, and twice that at first.
        return bomb.centre().x + height / 2 + std::min(height / 2, 14) - approach.bombAt;
    }
    /// For a ship that has not dealt with it yet.
    int costOfPutOff(Point ship) const;
};

struct Hazard {
    Box box;
    TargetBits target = 0; ///< Shooting that removes it.
};

/// A beam further on, which must be reached while it is off.
struct Gate {
    int x = 0;
    int strikesAt = 0; ///< A tick at which it comes on, past or future.
};

/// The place from which to work on a weak point of the flagship.
struct Post {
    scramble::Ship ship;
    scramble::Ship leeway;
};

/// How far the ship has got with the targets.
struct alignas(8) Progress {
    TargetBits shot = 0;
    std::array<std::uint8_t, mostTargets> chances{}; ///< That each is shot, bombed or taken, in per cent.
};

/// What a player expects of the beats that it plans for, apart from the rock, and what it wants in them.
struct Outlook {

    static constexpr int bombLeeway = 13;

    void clear();
    /// Notes what a ship that is there deals with. It has moved by `moved` in the last beat.
    void attack(const Rules& rules, Point ship, Point moved, Progress& progress) const;
    /// Of being there at the end of a beat, from 0.
    int costAt(int beat, const Box& hull, scramble::Ship ship, const Progress& progress) const;
    /// Of what is left to do after the last beat, which ends at `tick`.
    int costAfter(const Rules& rules, int tick, Point at, int offset, const Progress& progress) const;

    std::array<std::vector<Hazard>, plannedBeats> hazards;
    std::vector<Target> targets;
    std::optional<Gate> gate;
    std::optional<Post> post;
};

} // namespace sortie::playtest
