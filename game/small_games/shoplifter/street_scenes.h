#pragma once

#include "game/small_games/shoplifter/character_screen.h"

/// What happens outside the store. `ticks` counts from the start of the scene.
namespace sortie::shoplifter {

void printOpening(CharacterScreen& screen, int ticks);
void printShutters(CharacterScreen& screen, int ticks);
void printMarch(CharacterScreen& screen, int ticks);
void printCheering(CharacterScreen& screen, int ticks);

} // namespace sortie::shoplifter
