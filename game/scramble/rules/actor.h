#pragma once

#include "game/scramble/rules/kinds.h"

namespace sortie::scramble {

inline constexpr int fineness = 256;   ///< A velocity counts in parts of a pixel, so that no rule needs floating point.
inline constexpr int windUpTicks = 48; ///< Before a gun fires or a beam strikes.
inline constexpr int turretBulletSpeed = 7 * fineness / 2;
inline constexpr int turretReloadTicks = 130;
inline constexpr int gateBeatTicks = 168;
inline constexpr int gateBeamTicks = 60;
inline constexpr int beamWidth = 6;
inline constexpr int squadronSize = 5;
inline constexpr int squadronBonus = 500;

/// Something in the field or just right of it: an enemy, a target, a bullet or a pick-up.
struct Actor {
    const Kind* kind = nullptr;
    Box box;
    Cell home{-1, -1}; ///< Column -1 if it came from no cell. A squadron shares one, and so does a flagship.
    Point velocity;
    int age = 0;
    std::int16_t aimError = 0;     ///< A missile's.
    std::int16_t beamEnd = 0;      ///< A gate's, as a y.
    std::int16_t timer = 0;        ///< Ticks until it acts again.
    std::uint8_t windUp = 0;       ///< Ticks for which it has been warning of an attack.
    std::uint8_t fuse = 0;         ///< Unless 0, ticks until a blast sets it off.
    std::uint8_t damage = 0;       ///< Hits taken.
    std::uint8_t flash = 0;        ///< Ticks for which the last of them still shows.
    std::uint8_t comradesLost = 0; ///< Of its squadron, to the player.
    Buttons armour = 0;            ///< The weapons that it stops without harm.
    bool moving = false;           ///< It has left its cell.
    bool rising = false;           ///< A UFO's way.
    bool beaming = false;
    bool gone = false; ///< It is dropped before the tick ends.

    bool stopsProjectiles() const { return kind->hits > 0 && !gone && (moving || kind->role != Role::Flyer); }
    bool isHurtBy(Button weapon) const { return stopsProjectiles() && (armour & weapon) == 0; }
    /// What a gate's beam covers when it is on.
    Box beam() const {
        const int top = std::min<int>(beamEnd, box.bottom());
        return {box.centre().x - beamWidth / 2, top, beamWidth, std::max<int>(beamEnd, box.y) - top};
    }
    /// As `box.hits`, and quicker for the many that are far to one side.
    bool touches(const Box& other) const {
        const auto overlap = static_cast<unsigned>(other.right() - box.x - 1);
        return overlap < static_cast<unsigned>(box.width + other.width - 1) && box.hits(other);
    }
    bool harms(const Box& ship) const {
        return (box.hits(ship) && kind->role != Role::Pickup) || (beaming && beam().hits(ship));
    }
    /// The whole pixels that its velocity moves it in this tick.
    Point stride() const {
        const auto part = [tick = age % fineness](int speed) {
            return speed * (tick + 1) / fineness - speed * tick / fineness;
        };
        return {part(velocity.x), part(velocity.y)};
    }
};

} // namespace sortie::scramble
