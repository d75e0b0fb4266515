#pragma once

#include "game/core/picture.h"
#include "game/scramble/rules/world.h"

namespace sortie::scramble {

/// One fireball, which is gone after two pictures.
void drawExplosion(Picture& picture, PointF centre, int age, double size);
void drawDebris(Picture& picture, PointF centre, int age, int lifetime, int pieces, Random random);
/// The rules stand still during a crash or the congratulations; the base and the ship go on burning.
void drawGreatExplosion(Picture& picture, PointF centre, int age);
/// A ring that grows to `radius` and fades.
void drawShockwave(Picture& picture, PointF centre, int age, int lifetime, double radius);
void drawBurst(Picture& picture, const Burst& burst);

} // namespace sortie::scramble
