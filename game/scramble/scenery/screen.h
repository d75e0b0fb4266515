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
inline constexpr Colour harmColour = 0xffff2d9b; ///< Only for what hurts: bullets, beams and their warnings.
inline constexpr Colour helpColour = 0xff7df3ff;

void drawTitle(Picture& picture, const Rules& rules, int tick);
void drawScene(const Scramble& game, Picture& picture);

/// All that moves, with the level's top-left corner at `corner`.
void drawAction(const Scramble& game, Picture& picture, Point corner);
/// `at` is the ship's top-left corner; `flame` runs from 0, out, to 1, full thrust.
void drawShip(Picture& picture, PointF at, double flame, int tick, double degrees = 0);
/// In the screen's coordinates.
void drawMessages(const Scramble& game, Picture& picture);
void drawInstruments(const Scramble& game, Picture& picture);

/// Whether something that flickers is in its bright half. It always is with reduced effects.
inline bool isBright(const Picture& picture, int tick, int halfPeriod) {
    return picture.reducedEffects || tick / halfPeriod % 2 == 0;
}

} // namespace sortie::scramble
