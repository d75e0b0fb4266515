#include "game/scramble/rules/kinds.h"

#include "game/scramble/rules/behaviours.h"

#include <algorithm>

namespace sortie::scramble {

std::span<const Kind> placedKinds() {
    using enum Edition;
    // clang-format off
    static const Kind kinds[]{
        // A missile is 19 wide and centred, so on half pixels: against whole-pixel boxes that is the same as 20.
        {Glyph::Missile, phrase("Glyph", "Missile"), 'M', Tutorial, Role::Target, "scramble/missile",
            {4, 0, 20, 32}, 1, {50, 80}, Prize::None, launchAtShip},
        {Glyph::Tank, phrase("Glyph", "Fuel tank"), 'N', Tutorial, Role::Target, "scramble/tank",
            {-2, 0, 32, 32}, 1, {150}, Prize::Fuel, standStill},
        {Glyph::Mystery, phrase("Glyph", "Mystery"), 'V', Classic, Role::Target, "scramble/mystery",
            {0, 0, 28, 32}, 1, {100}, Prize::Gamble, standStill},
        {Glyph::Base, phrase("Glyph", "Base"), 'Z', Tutorial, Role::Target, "scramble/base",
            {0, 0, 32, 32}, 1, {800}, Prize::Base, standStill},
        {Glyph::Ufo, phrase("Glyph", "UFO"), 'U', Classic, Role::Flyer, "scramble/ufo",
            {0, 8, 28, 15}, 1, {100}, Prize::None, bobUpAndDown},
        {Glyph::Fireball, phrase("Glyph", "Fireball"), 'O', Classic, Role::Flyer, "scramble/fireball",
            {0, 7, 31, 18}, 0, {0}, Prize::None, hurtleLeft},
    };
    // clang-format on
    return kinds;
}

const Kind& kindOf(Glyph glyph) {
    return *std::ranges::find(placedKinds(), glyph, &Kind::glyph);
}

} // namespace sortie::scramble
