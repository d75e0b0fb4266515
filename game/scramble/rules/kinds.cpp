#include "game/scramble/rules/kinds.h"

#include "game/scramble/rules/behaviours.h"

#include <algorithm>

namespace sortie::scramble {

std::span<const Kind> placedKinds() {
    using enum Edition;
    using enum Footing;
    using enum Role;
    // clang-format off
    static const Kind kinds[]{
        // glyph, name, key, edition, role, footing, sprite; picture, box, hits, points, prize, behaviour
        // The key of a wide cell is pressed with Shift.
        // A missile is 19 wide and centred, so on half pixels: against whole-pixel boxes that is the same as 20.
        {Glyph::Missile, phrase("Glyph", "Missile"), 'M', Tutorial, Target, Ground, "scramble/missile",
            {4, 0, 20, 32}, {4, 0, 20, 32}, 1, {50, 80}, Prize::None, launchAtShip},
        {Glyph::Tank, phrase("Glyph", "Fuel tank"), 'N', Tutorial, Target, Ground, "scramble/tank",
            {-2, 0, 32, 32}, {-2, 0, 32, 32}, 1, {150}, Prize::Fuel, standStill},
        {Glyph::Mystery, phrase("Glyph", "Mystery"), 'V', Classic, Target, Ground, "scramble/mystery",
            {0, 0, 28, 32}, {0, 0, 28, 32}, 1, {100}, Prize::Gamble, standStill},
        {Glyph::Base, phrase("Glyph", "Base"), 'Z', Tutorial, Target, Ground, "scramble/base",
            {0, 0, 32, 32}, {0, 0, 32, 32}, 1, {800}, Prize::Base, standStill},
        {Glyph::Ufo, phrase("Glyph", "UFO"), 'U', Classic, Flyer, Air, "scramble/ufo",
            {0, 8, 28, 15}, {0, 8, 28, 15}, 1, {100}, Prize::None, bobUpAndDown},
        {Glyph::Fireball, phrase("Glyph", "Fireball"), 'O', Classic, Flyer, Air, "scramble/fireball",
            {0, 7, 31, 18}, {0, 7, 31, 18}, 0, {0}, Prize::None, hurtleLeft},
        {Glyph::Turret, phrase("Glyph", "Turret"), 'T', Wide, Target, GroundOrCeiling, "scramble/turret",
            {0, 0, 28, 32}, {3, 8, 22, 16}, 1, {200}, Prize::None, fireAtShip},
        {Glyph::Mine, phrase("Glyph", "Mine"), 'M', Wide, Target, Ceiling, "scramble/mine",
            {0, 0, 28, 32}, {5, 8, 18, 18}, 1, {60, 120}, Prize::Blast, dropOnShip},
        {Glyph::Gate, phrase("Glyph", "Gate"), 'G', Wide, Target, GroundOrCeiling, "scramble/gate",
            {0, 0, 28, 32}, {4, 6, 20, 20}, 1, {250}, Prize::None, barTheWay},
        {Glyph::Squadron, phrase("Glyph", "Squadron"), 'Q', Wide, Flyer, Air, "scramble/squadron",
            {0, 4, 28, 24}, {4, 8, 20, 16}, 1, {60}, Prize::Formation, weaveInFile},
        {Glyph::Chaser, phrase("Glyph", "Chaser"), 'C', Wide, Flyer, Air, "scramble/chaser",
            {-2, 0, 32, 32}, {4, 6, 20, 20}, 5, {400}, Prize::None, chaseShip},
        {Glyph::Flagship, phrase("Glyph", "Flagship"), 'F', Wide, Flyer, Air, "scramble/flagship",
            {-14, 0, 56, 32}, {0, 0, 260, 84}, 1, {5000}, Prize::Base, commandFlagship},
        {Glyph::Shield, phrase("Glyph", "Shield"), 'S', Wide, Pickup, Air, "scramble/shield",
            {0, 2, 28, 28}, {-6, -6, 40, 44}, 0, {100}, Prize::Shield, standStill},
        {Glyph::RapidFire, phrase("Glyph", "Rapid fire"), 'R', Wide, Pickup, Air, "scramble/rapid",
            {0, 2, 28, 28}, {-6, -6, 40, 44}, 0, {100}, Prize::RapidFire, standStill},
        {Glyph::Checkpoint, phrase("Glyph", "Checkpoint"), 'K', Wide, Pickup, Air, "scramble/checkpoint",
            {0, 0, 28, 32}, {0, 0, 28, 32}, 0, {0}, Prize::None, standStill},
    };
    // clang-format on
    return kinds;
}

const Kind& kindOf(Glyph glyph) {
    return *std::ranges::find(placedKinds(), glyph, &Kind::glyph);
}

const Kind& kindOf(Offspring offspring) {
    using enum Edition;
    using enum Footing;
    using enum Role;
    // clang-format off
    // The flagship's parts are placed from the corner of its hull.
    static const Kind kinds[]{
        {Glyph::Sky, {}, 0, Wide, Flyer, Air, "scramble/bullet",
            {-9, -9, 18, 18}, {-4, -4, 8, 8}, 0, {0}, Prize::None, flyStraight},
        {Glyph::Sky, {}, 0, Wide, Pickup, Air, "scramble/fuel-cell",
            {0, 0, 28, 28}, {-6, -6, 40, 40}, 1, {100}, Prize::Fuel, driftToShip},
        {Glyph::Sky, {}, 0, Wide, Flyer, Air, "scramble/flagship-pod",
            {-18, 0, 40, 24}, {-18, 0, 40, 24}, 8, {500}, Prize::None, manPod},
        {Glyph::Sky, {}, 0, Wide, Flyer, Air, "scramble/flagship-vent",
            {60, -14, 44, 18}, {60, -14, 44, 18}, 4, {500}, Prize::None, manVent},
        {Glyph::Sky, {}, 0, Wide, Flyer, Air, "scramble/flagship-core",
            {-14, 28, 32, 28}, {-14, 28, 32, 28}, 13, {5000}, Prize::Base, manCore},
        {Glyph::Sky, {}, 0, Wide, Flyer, Air, "scramble/flagship-tower",
            {204, -38, 40, 40}, {208, -34, 34, 36}, 1, {0}, Prize::None, manTower},
    };
    // clang-format on
    return kinds[static_cast<int>(offspring)];
}

} // namespace sortie::scramble
