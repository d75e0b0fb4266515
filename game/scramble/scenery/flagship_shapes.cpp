#include "game/scramble/scenery/flagship_shapes.h"

#include "game/scramble/scenery/actor_shapes.h"
#include "game/scramble/scenery/explosions.h"
#include "game/scramble/scenery/foresight.h"
#include "game/scramble/scenery/livery.h"
#include "game/scramble/scenery/screen.h"

#include <cmath>

namespace sortie::scramble {
namespace {

constexpr int breaksAt = 110; ///< Into its sinking.
constexpr int ticksForATilt = 18;

BoxF hullPictureAt(PointF centre) {
    return {centre.x - 138, centre.y - 54, 300, 108};
}

void drawDamaged(Picture& picture, Sprite hull, std::string_view damage) {
    picture.add(hull);
    hull.name = damage;
    if (!damage.empty())
        picture.add(hull);
}

/// The blast that breaks the hull in two. With reduced effects it is faint and throws nothing.
void drawFinalBlast(Picture& picture, PointF centre, int age) {
    constexpr int lifetime = 56;
    // In few sizes, since each is rendered and kept.
    const double size = age < 3 ? 170 : age < 7 ? 260 : 330;
    const BoxF ball = BoxF::around(centre.x, centre.y - std::max(age - 16, 0) * 0.5, size, size);
    if (age < lifetime)
        picture.add(Sprite{"scramble/great-blast", ball, 0,
                           std::min((lifetime - age) / 34.0, 1.0) * (picture.reducedEffects ? 0.5 : 1)});
    drawShockwave(picture, centre, age - 10, 44, 300);
    if (picture.reducedEffects)
        return;
    if (const double left = 1 - age / 40.0; left > 0)
        picture.add(Disc{centre, 440 - 320 * left * left, withOpacity(0xfff3d0, 0.85 * left), 2 + 9 * left});
    Random random(5);
    for (int shard = 0; shard < 22 && age < 80; ++shard) {
        const double speed = 3 + 4 * random.fraction();
        const PointF at = centre + PointF{1.3 * std::cos(shard), std::sin(shard)} * (speed * age * (1 - age / 200.0));
        const double width = shard % 3 == 0 ? 26 : 16;
        picture.add(Sprite{"scramble/shard", BoxF::around(at.x, at.y + 0.02 * age * age, width, width),
                           45.0 * ((shard + age / 4) % 8), std::min((80 - age) / 20.0, 1.0)});
    }
    drawDebris(picture, centre, age, 110, 90, Random(3));
}

/// Fireballs all over the hull, one every `interval` ticks until the tick `last`.
void drawRollingBlasts(Picture& picture, PointF centre, int age, int interval, int last) {
    for (int start = std::max(age - 24, 0) / interval * interval; start <= std::min(age, last); start += interval) {
        Random random(start);
        const PointF at = centre + exact(Point{random.between(-125, 125), random.between(-40, 40)});
        drawExplosion(picture, at, age - start, 40 + 16 * random.between(0, 2));
        drawDebris(picture, at, age - start, 24, 8, random);
    }
}

/// Bow and stern drift apart and go down, from the tick in which the hull breaks at `centre`.
void drawHalves(Picture& picture, const Livery& livery, PointF centre, int age) {
    const PointF middle = centre + PointF{0, 0.012 * age * age};
    const double opacity = std::min((sinkingTicks - breaksAt - age) / 50.0, 1.0);
    const double tilt = 3 * std::round(1.0 * age / ticksForATilt);
    drawDamaged(picture, {livery.bow, hullPictureAt(middle - PointF{0.5 * age, 0}), -tilt, opacity},
                "scramble/flagship-damage-bow");
    drawDamaged(picture, {livery.stern, hullPictureAt(middle + PointF{0.4 * age, 0}), tilt, opacity},
                "scramble/flagship-damage-stern");
    drawRollingBlasts(picture, middle, age, 9, 80);
}

/// Fire and smoke that stream back from a wound.
void drawWound(Picture& picture, PointF at, int tick) {
    constexpr int lifetime = 60;
    for (int puff = 0; puff < 5 && !picture.reducedEffects; ++puff) {
        const int age = (tick + puff * lifetime / 5) % lifetime;
        const double size = 16 + 4 * std::round(age / 8.0);
        picture.add(Sprite{"scramble/smoke", BoxF::around(at.x + 0.9 * age, at.y - 0.7 * age, size, size), 0,
                           0.8 - 0.8 * age / lifetime});
    }
    drawExplosion(picture, at, picture.reducedEffects ? 0 : tick % 16, 22);
}

void drawHull(Picture& picture, const Actor& hull, const Scramble& game) {
    const Fight& fight = game.world().fight;
    const BoxF box = exact(hull.box);
    constexpr std::array<std::string_view, 3> damage{"", "scramble/flagship-damage-1", "scramble/flagship-damage-2"};
    const int lost = static_cast<int>(fight.reached) - static_cast<int>(Act::Pods);
    drawDamaged(picture, {liveryOf(fight.home).hull, hullPictureAt(box.centre())}, damage[lost]);
    constexpr std::array<PointF, 4> wounds{{{10, 10}, {10, 74}, {82, 2}, {158, 2}}};
    for (int wound = 0; wound < 2 * lost; ++wound)
        drawWound(picture, PointF{box.x, box.y} + wounds[wound], game.tick() + 7 * wound);
    if (fight.act > Act::Pods)
        drawRollingBlasts(picture, box.centre(), fight.actTicks, 6, 60);
}

} // namespace

void drawFlagshipPart(Picture& picture, const Actor& part, const Scramble& game) {
    if (part.kind->glyph == Glyph::Flagship)
        return drawHull(picture, part, game);
    const bool open = part.isHurtBy(Bomb);
    const auto is = [&](Offspring kind) { return part.kind == &kindOf(kind); };
    drawBody(picture, part,
             !open && is(Offspring::Vent)   ? "scramble/flagship-vent-shut"
             : !open && is(Offspring::Core) ? "scramble/flagship-core-shut"
             : is(Offspring::Tower)         ? liveryOf(part.home).tower
                                            : part.kind->sprite);
    const BoxF box = exact(part.box);
    drawCharge(picture, part, {box.x - 3, box.centre().y});
    if (open) {
        const double grow = isBright(picture, game.tick(), 12) ? 10 : 14;
        picture.add(Sprite{"scramble/reticle",
                           BoxF::around(box.centre().x, box.centre().y, box.width + grow, box.height + grow), 0, 0.9,
                           helpColour});
    }
}

void drawFlagshipGhost(Picture& picture, Point at) {
    constexpr double opacity = 0.35;
    const Livery& livery = liveryOf({at.x / cellWidth, at.y / cellHeight});
    const Kind& tower = kindOf(Offspring::Tower);
    picture.add(Sprite{livery.hull, hullPictureAt(exact(kindOf(Glyph::Flagship).box.moved(at)).centre()), 0, opacity});
    picture.add(Sprite{livery.tower, exact(tower.picture.moved(at)), 0, opacity});
}

void drawSinking(Picture& picture, const Burst& burst) {
    const Livery& livery = liveryOf(burst.temper);
    const PointF centre = exact(burst.centre);
    const PointF sunk = centre + PointF{0, std::min(burst.age, breaksAt) * 0.15};
    const int broken = burst.age - breaksAt;
    if (broken < 0) {
        const double shudder = picture.reducedEffects ? 0 : 2.0 * (burst.age / 2 % 3 - 1);
        drawDamaged(picture, {livery.hull, hullPictureAt(sunk + PointF{shudder, 0})}, "scramble/flagship-damage-2");
    } else {
        drawHalves(picture, livery, sunk, broken);
        drawFinalBlast(picture, sunk, broken);
    }
    drawRollingBlasts(picture, sunk, burst.age, 4, breaksAt);
    foresee(picture, [&](Picture& later) {
        drawHalves(later, livery, sunk, std::max(broken + ticksForATilt, 0));
        for (int age = 0; broken < 0 && age <= 8; age += 4)
            drawFinalBlast(later, sunk, age);
    });
}

} // namespace sortie::scramble
