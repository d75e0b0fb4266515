#pragma once

#include "game/core/picture.h"
#include "game/scramble/level/stages.h"

/// A level as plain shapes in its own coordinates. Each function draws what lies in `window`, so its cost does not
/// depend on the level's length.
namespace sortie::scramble {

/// Each stage's sky, plain and unblended, as the editor shows it.
void drawStageSkies(Picture& picture, const Level& level, const Stages& stages, const BoxF& window);
void drawTerrain(Picture& picture, const Level& level, const Stages& stages, const BoxF& window);
/// Targets, flyers, markers and unknown characters, where they stand before play.
void drawObjects(Picture& picture, const Level& level, const BoxF& window);
/// The whole course squeezed into a small image.
void renderOverview(const Level& level, const Stages& stages, Pixels image);

} // namespace sortie::scramble
