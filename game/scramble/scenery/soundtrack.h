#pragma once

#include "game/core/game.h"
#include "game/scramble/level/level.h"

namespace sortie::scramble {

class Scramble;

std::vector<SoundEffect> soundEffects();
const Tune& titleTheme();
const Tune& flagshipTheme();
const Tune& themeOf(Look look);

Cue musicOf(const Scramble& game);
/// Where in the picture a sound of this tick comes from, as an x.
double placeOf(const Scramble& game, Sounds sound);

} // namespace sortie::scramble
