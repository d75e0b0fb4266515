#pragma once

#include "game/core/game.h"
#include "game/scramble/level/metrics.h"

/// The layout and colours that Scramble's scenes share. The instruments stand above and below the field.
namespace sortie::scramble {

class Scramble;

const GameInfo& info();

inline constexpr int topPanelHeight = 50;
inline constexpr int bottomPanelHeight = 30;
inline constexpr int screenHeight = topPanelHeight + fieldHeight + bottomPanelHeight;

inline constexpr Colour panelColour = 0xff0a0d1e;
inline constexpr Colour captionColour = 0xff8fa3cf;
inline constexpr Colour goldColour = 0xffffd23e;
inline constexpr Colour alarmColour = 0xffff5a4e;

/// `at` is the ship's top-left corner on the screen; `flame` runs from 0, out, to 1, full thrust.
void drawShip(Picture& picture, PointF at, double flame, int tick, double degrees = 0);
void drawScene(const Scramble& game, Picture& picture);
void drawInstruments(const Scramble& game, Picture& picture);
void drawTitle(Picture& picture, int tick);

} // namespace sortie::scramble
