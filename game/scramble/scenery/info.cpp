#include "game/scramble/rules/scramble.h"
#include "game/scramble/scenery/screen.h"
#include "game/scramble/scenery/soundtrack.h"

namespace sortie::scramble {

namespace {

template <const Rules& rules>
const GameInfo& infoUnder() {
    static const GameInfo game = [] {
        const bool wide = rules.edition == Edition::Wide;
        GameInfo made{
            .id = gameId,
            .title = phrase("Scramble", "Scramble"),
            .tagline = phrase("Scramble", "Fly through caves and cities to the enemy base."),
            .width = rules.fieldWidth,
            .height = screenHeight,
            .usesLevel = true,
            .controls = {{Up, phrase("Scramble", "Climb")},
                         {Down, phrase("Scramble", "Dive")},
                         {Right, phrase("Scramble", "Accelerate")},
                         {Fire, phrase("Scramble", "Shoot")},
                         {Bomb, phrase("Scramble", "Bomb")}},
            .sounds = soundEffects(),
            .theme = &titleTheme(),
            .start = GameOf<Scramble>::start,
            .drawTitle = [](Picture& picture, int tick) { drawTitle(picture, rules, tick); },
            .promptBox = {rules.fieldWidth / 2.0 - 160, 346, 320, wide ? 170.0 : 150.0},
            .onLevel = [](const Level& level) -> const GameInfo& {
                return level.settings.wide ? infoUnder<wideRules>() : info();
            },
        };
        if (wide)
            made.controls.insert(made.controls.begin() + 2, {Left, phrase("Scramble", "Hover")});
        return made;
    }();
    return game;
}

} // namespace

const GameInfo& info() {
    return infoUnder<classicRules>();
}

} // namespace sortie::scramble
