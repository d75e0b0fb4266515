#include "game/scramble/scenery/flagship_shapes.h"

#include "game/scramble/rules/temper.h"
#include "game/scramble/scenery/actor_shapes.h"
#include "game/scramble/scenery/explosions.h"
#include "game/scramble/scenery/foresight.h"
#include "game/scramble/scenery/screen.h"

#include <cmath>

namespace sortie::scramble {
namespace {

constexpr int breaksAt = 110; ///< Into its sinking.
constexpr int ticksForATilt = 18;

/// How the flagship of one temper looks, and what it is called.
struct Livery {
    std::string_view hull, bow, stern, tower;
    Phrase name, warning;
};

const Livery& liveryOf(Temper temper) {
    static const std::array<Livery, 3> liveries{{
        {"scramble/gunship", "scramble/gunship-bow", "scramble/gunship-stern", "scramble/flagship-tower",
         phrase("Scramble", "GUNSHIP"), phrase("Scramble", "The enemy gunship is closing in")},
        {"scramble/carrier", "scramble/carrier-bow", "scramble/carrier-stern", "scramble/carrier-tower",
         phrase("Scramble", "CARRIER"), phrase("Scramble", "The enemy carrier is closing in")},
        {"scramble/fire-ship", "scramble/fire-ship-bow", "scramble/fire-ship-stern", "scramble/fire-ship-tower",
         phrase("Scramble", "FIRE SHIP"), phrase("Scramble", "The enemy fire ship is closing in")},
    }};
    return liveries[static_cast<int>(temper)];
}

const Livery& liveryOf(Cell home) {
    return liveryOf(temperOf(home));
}

BoxF gaugeOf(const Scramble& game) {
    return {game.course().rules.fieldWidth / 2.0 - 200, topPanelHeight + 10, 400, 8};
}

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

void drawGaugeBacking(Picture& picture, const Scramble& game) {
    if (game.phase() != Phase::Flying || game.world().fight.act <= Act::Alarm)
        return;
    const BoxF gauge = gaugeOf(game);
    picture.add(Origin{});
    picture.add(Fill{{gauge.x - 104, topPanelHeight, gauge.width + 412, 27}, withOpacity(panelColour, 0.85)});
}

void drawFightMessages(Picture& picture, const Scramble& game) {
    const Fight& fight = game.world().fight;
    const double width = game.course().rules.fieldWidth;
    if (fight.act == Act::Alarm) {
        // Along the top, where it hides the least.
        const double opacity = std::min({fight.actTicks / 12.0, (alarmTicks - fight.actTicks) / 20.0, 1.0});
        const double glow = isBright(picture, fight.actTicks, 19) ? 1 : 0.6;
        picture.add(Fill{{0, topPanelHeight + 14, width, 66}, withOpacity(0x50060e, 0.55 * opacity)});
        for (const double y : {topPanelHeight + 14.0, topPanelHeight + 76.0})
            for (int x = -(2 * fight.actTicks % 48); x < width; x += 48)
                picture.add(Fill{{1.0 * x, y, 28, 4}, withOpacity(alarmColour, opacity)});
        picture.add(lettered({phrase("Scramble", "WARNING"),
                              {width / 2, topPanelHeight + 38},
                              28,
                              withOpacity(alarmColour, glow * opacity)}));
        picture.add(
            Label{liveryOf(fight.home).warning, {width / 2, topPanelHeight + 64}, 14, withOpacity(0xffffff, opacity)});
        return;
    }
    const BoxF gauge = gaugeOf(game);
    const double arrived = fight.act == Act::Pods ? std::min(fight.actTicks / 60.0, 1.0) : 1;
    picture.add(lettered({liveryOf(fight.home).name, {gauge.x - 10, gauge.centre().y}, 12, 0xffffffff, Align::Right}));
    picture.add(Fill{{gauge.x - 2, gauge.y - 2, gauge.width + 4, gauge.height + 4}, 0xff46507a});
    picture.add(Fill{
        {gauge.x, gauge.y, gauge.width * healthOf(game.actors()) * arrived, gauge.height}, 0xffff8a70, alarmColour});
    for (const int third : {1, 2})
        picture.add(Fill{{gauge.x + gauge.width * third / 3 - 1, gauge.y, 2, gauge.height}, panelColour});
    picture.add(Label{fight.act == Act::Pods    ? phrase("Scramble", "Shoot the gun pods")
                      : fight.act == Act::Vents ? phrase("Scramble", "Fly over the deck and bomb the vents")
                                                : phrase("Scramble", "Shoot the core"),
                      {gauge.right() + 10, gauge.centre().y},
                      13,
                      helpColour,
                      Align::Left,
                      290});
}

} // namespace sortie::scramble
