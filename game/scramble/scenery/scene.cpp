#include "game/scramble/scenery/actor_shapes.h"
#include "game/scramble/scenery/explosions.h"
#include "game/scramble/scenery/fight_messages.h"
#include "game/scramble/scenery/flagship_shapes.h"
#include "game/scramble/scenery/landscape.h"
#include "game/scramble/scenery/screen.h"

#include <cmath>

namespace sortie::scramble {
namespace {

void drawProtection(Picture& picture, const Scramble& game, PointF at) {
    const BoxF bubble = BoxF::around(at.x + 45, at.y + 12, 68, 48);
    if (game.hasShield())
        picture.add(Sprite{"scramble/shield-bubble", bubble});
    else if (game.safeTicks() > 0)
        picture.add(Sprite{"scramble/shield-bubble", bubble, 0,
                           game.safeTicks() / (isBright(picture, game.tick(), 4) ? 60.0 : 150.0), 0xffffffff});
}

/// From the camera's corner, so that the ship does not tremble as the ground goes by.
void drawPlayer(Picture& picture, const Scramble& game) {
    const PointF at = exact(Point{game.ship().offset, game.ship().y});
    const Input input{game.lastButtons()};
    if (game.phase() == Phase::Crashed) {
        drawGreatExplosion(picture, exact(game.shipBox().moved(-game.camera(), 0)).centre(), game.phaseTicks());
    } else if (game.phase() == Phase::Cleared) {
        drawShip(picture, at, 0.6, game.tick());
    } else if (game.phase() == Phase::Flying) {
        const Rules& rules = game.course().rules;
        const int thrust = rules.thrustOf(input) - rules.thrustOf({});
        if (game.fuel() == 0)
            drawShip(picture, at, 0, game.tick(), 10);
        else
            drawShip(picture, at, thrust > 0 ? 1 : thrust < 0 ? 0.2 : 0.6, game.tick(), input.vertical() * 5);
        drawProtection(picture, game, at);
    }
}

/// How far a great explosion throws the view aside in this tick.
int shakeOf(const Scramble& game) {
    int strength = game.phase() == Phase::Crashed ? 6 - game.phaseTicks() / 4 : 0;
    for (const Burst& burst : game.bursts()) {
        if (burst.of == nullptr || burst.spark)
            continue;
        if (burst.of->glyph == Glyph::Flagship)
            strength = std::max(strength, std::min(3, (sinkingTicks - burst.age) / 30));
        else if (burst.of->prize == Prize::Base || burst.of->prize == Prize::Blast || burst.of->hits > 1)
            strength = std::max(strength, 3 - burst.age / 4);
    }
    return std::max(strength, 0) * (game.tick() / 2 % 2 == 0 ? 1 : -1);
}

void drawProjectiles(Picture& picture, const Scramble& game) {
    for (const Box& shot : game.shots())
        picture.add(Sprite{"scramble/shot", exact(Box{shot.right() - 22, shot.y, 22, shot.height}), 0, 1,
                           game.rapidTicks() > 0 ? helpColour : 0});
    for (const FallingBomb& bomb : game.bombs())
        picture.add(
            Sprite{"scramble/bomb", exact(Box{bomb.box.x - 2, bomb.box.y, 14, 10}), std::min(bomb.age, 10) * 9.0});
}

} // namespace

void drawShip(Picture& picture, PointF at, double flame, int tick, double degrees) {
    if (flame > 0) {
        const int flicker = picture.reducedEffects ? 0 : static_cast<int>(scatter(tick / 2) % 3) * 3;
        const double length = std::round(flame * 28) + flicker;
        picture.add(
            Sprite{"scramble/flame", {at.x + shipFlameWidth + 1 - length, at.y + 6.5 - degrees * 0.4, length, 12}});
    }
    picture.add(
        Sprite{"scramble/ship", {at.x + shipFlameWidth, at.y, shipWidth - shipFlameWidth, shipHeight}, degrees});
}

void drawAction(const Scramble& game, Picture& picture, Point corner) {
    const World& world = game.world();
    const Kind* bullet = &kindOf(Offspring::Bullet);
    picture.add(Origin{exact(corner)});
    for (const Actor& actor : game.actors()) {
        if (world.fight.isOn() && actor.home == world.fight.home)
            drawFlagshipPart(picture, actor, game);
        else if (actor.kind != bullet)
            drawActor(picture, actor, game);
    }
    if (game.phase() == Phase::Flying)
        drawProjectiles(picture, game);
    picture.add(Origin{exact(corner + Point{game.camera(), 0})});
    drawPlayer(picture, game);
    picture.add(Origin{exact(corner)});
    for (const Burst& burst : game.bursts()) {
        if (burst.of == &kindOf(Glyph::Flagship) && !burst.spark)
            drawSinking(picture, burst);
        else
            drawBurst(picture, burst);
    }
    const auto base = std::ranges::find(game.bursts(), &kindOf(Glyph::Base), &Burst::of);
    if (game.phase() == Phase::Cleared && base != game.bursts().end())
        drawGreatExplosion(picture, exact(base->centre), game.phaseTicks());
    // Last, so that no explosion hides one.
    for (const Actor& actor : game.actors())
        if (actor.kind == bullet)
            drawBody(picture, actor, bullet->sprite, 15 * (actor.age / 2 % 6));
}

void drawScene(const Scramble& game, Picture& picture) {
    constexpr std::size_t usualShapes = 900;
    picture.shapes.reserve(usualShapes);
    const Course& course = game.course();
    const int left = game.world().fieldLeft() + (picture.reducedEffects ? 0 : shakeOf(game));
    drawLandscape(picture, *course.level, course.markers, left,
                  exact(Box{0, topPanelHeight, course.rules.fieldWidth, fieldHeight}), game.tick());
    drawGaugeBacking(picture, game);
    drawAction(game, picture, {-left, topPanelHeight});
    picture.add(Origin{});
    drawMessages(game, picture);
    drawInstruments(game, picture);
}

} // namespace sortie::scramble
