#include "game/scramble/scenery/actor_shapes.h"

#include "game/scramble/scenery/screen.h"

#include <cmath>
#include <numbers>

namespace sortie::scramble {
namespace {

/// From side to side, while an actor warns that it is about to set off.
PointF tremble(const Picture& picture, const Actor& actor) {
    return {actor.windUp == 0 || picture.reducedEffects ? 0 : actor.windUp / 2 % 2 == 0 ? 1.5 : -1.5, 0};
}

void drawMissile(Picture& picture, const Actor& missile, bool flickers) {
    const BoxF box = exact(missile.box);
    if (missile.moving)
        picture.add(Sprite{"scramble/exhaust", {box.x + 5, box.bottom() - 2, 10, flickers ? 20.0 : 15.0}});
    for (int side = -1; side <= 1 && missile.windUp > 0; side += 2)
        picture.add(Sprite{"scramble/smoke",
                           BoxF::around(box.centre().x + side * (6 + missile.windUp / 3.0), box.bottom() - 7, 20, 20),
                           0, 0.9});
    drawBody(picture, missile, missile.kind->sprite, 0, tremble(picture, missile));
    drawCharge(picture, missile, {box.centre().x, box.bottom() - 4});
}

void drawTurret(Picture& picture, const Actor& turret, const World& world) {
    const PointF pivot = exact(turret.box.centre());
    const bool inverted = isInverted(*world.course->level, turret.home);
    const PointF aim = exact(world.aimFrom(turret.box.centre(), turretBulletSpeed));
    // In steps, since each angle is rendered and kept.
    const double degrees = 6 * std::round(std::atan2(aim.y, aim.x) * 30 / std::numbers::pi);
    const PointF along{std::cos(degrees * std::numbers::pi / 180), std::sin(degrees * std::numbers::pi / 180)};
    const PointF barrel = pivot - along * std::max((turret.timer - turretReloadTicks + 12) / 2.0, 0.0);
    picture.add(Sprite{"scramble/turret-barrel", BoxF::around(barrel.x, barrel.y, 48, 48), degrees});
    drawBody(picture, turret, "scramble/turret-mount", inverted ? 180 : 0);
    drawCharge(picture, turret, pivot + along * 21);
}

void drawGate(Picture& picture, const Actor& gate, const Scramble& game) {
    const BoxF beam = exact(gate.beam());
    const auto ray = [&](double width, Colour colour) {
        picture.add(Fill{{beam.centre().x - width / 2, beam.y, width, beam.height}, colour});
    };
    if (gate.beaming) {
        ray(isBright(picture, game.tick(), 2) ? 16 : 13, withOpacity(harmColour, 0.25));
        ray(beamWidth + 1, harmColour);
        ray(2.5, 0xffffffff);
    } else {
        // A dotted line always shows where it will strike.
        const bool warns = gate.windUp > 0 && isBright(picture, gate.windUp, gate.windUp < windUpTicks / 2 ? 6 : 3);
        for (int along = 2; along + 8 < beam.height; along += 16)
            picture.add(Fill{{beam.centre().x - 1, beam.y + along, 2, warns ? 12.0 : 6.0},
                             withOpacity(harmColour, warns ? 1 : 0.65)});
    }
    drawBody(picture, gate, gate.beaming || gate.windUp > 0 ? "scramble/gate-lit" : "scramble/gate",
             isInverted(*game.course().level, gate.home) ? 180 : 0);
}

/// What comes in fast is announced at the edge.
void drawEdgeMark(Picture& picture, const Actor& flyer, const Scramble& game) {
    const int edge = game.world().fieldRight();
    if (game.course().rules.warningTicks > 0 && flyer.box.x >= edge - 4 && flyer.timer == 0)
        picture.add(Sprite{"scramble/edge-mark",
                           {edge - 24.0, flyer.box.centre().y - 12.0, 20, 24},
                           0,
                           isBright(picture, game.tick(), 6) ? 1 : 0.5});
}

} // namespace

void drawBody(Picture& picture, const Actor& actor, std::string_view sprite, double degrees, PointF shift) {
    const Kind& kind = *actor.kind;
    const BoxF box = exact(kind.picture.moved(actor.box.x - kind.box.x, actor.box.y - kind.box.y)).moved(shift);
    picture.add(Sprite{sprite, box, degrees});
    if (actor.flash > 0 && !picture.reducedEffects)
        picture.add(Sprite{sprite, box, degrees, 0.75, 0xffffffff});
}

void drawCharge(Picture& picture, const Actor& gun, PointF muzzle) {
    if (gun.windUp == 0)
        return;
    const double share = 1.0 * gun.windUp / windUpTicks;
    const double size = 10 + 2 * std::round(8 * share);
    picture.add(Sprite{"scramble/charge", BoxF::around(muzzle.x, muzzle.y, size, size)});
    picture.add(Disc{muzzle, 5 + 19 * (1 - share), withOpacity(harmColour, 0.35 + 0.6 * share), 1.5});
}

void drawActor(Picture& picture, const Actor& actor, const Scramble& game) {
    const Kind& kind = *actor.kind;
    const bool flickers = !picture.reducedEffects && game.tick() / 3 % 2 == 0;
    const PointF bob{0, kind.role == Role::Pickup ? 3 * std::sin(game.tick() / 14.0 + actor.box.x) : 0};
    switch (kind.glyph) {
    case Glyph::Missile:
        return drawMissile(picture, actor, flickers);
    case Glyph::Turret:
        return drawTurret(picture, actor, game.world());
    case Glyph::Gate:
        return drawGate(picture, actor, game);
    case Glyph::Mine:
        drawBody(picture, actor, actor.moving || actor.windUp > 0 ? "scramble/mine-armed" : kind.sprite, 0,
                 tremble(picture, actor));
        if (actor.windUp > 0)
            picture.add(Disc{exact(actor.box.centre()), 30 - actor.windUp / 3.0, withOpacity(harmColour, 0.8), 1.5});
        return;
    case Glyph::Fireball:
        picture.add(Sprite{kind.sprite, {actor.box.x + 6.0, actor.box.y + 2.0, flickers ? 44.0 : 38.0, 14}, 0, 0.45});
        drawBody(picture, actor, kind.sprite);
        return drawEdgeMark(picture, actor, game);
    case Glyph::Squadron:
        drawBody(picture, actor, actor.box.x / 24 % 2 == 0 ? kind.sprite : "scramble/squadron-2");
        return drawEdgeMark(picture, actor, game);
    case Glyph::Chaser:
        return drawBody(picture, actor, 2 * actor.damage < kind.hits ? kind.sprite : "scramble/chaser-cracked",
                        -6 * actor.age % 360);
    case Glyph::Checkpoint:
        return drawBody(picture, actor,
                        actor.home.column <= game.world().checkpoint.marker.column ? "scramble/checkpoint-lit"
                                                                                   : kind.sprite,
                        0, bob);
    default:
        drawBody(picture, actor, kind.sprite, 0, bob);
    }
}

} // namespace sortie::scramble
