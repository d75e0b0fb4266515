#include "game/scramble/rules/flagship.h"

#include "game/scramble/rules/behaviours.h"
#include "game/scramble/rules/temper.h"
#include "game/scramble/rules/world.h"

#include <algorithm>
#include <bit>

namespace sortie::scramble {
namespace {

constexpr Buttons fullArmour = Fire | Bomb;
constexpr int fuelInterval = 330;
constexpr Point secondPod{0, 60};
constexpr Point secondVent{76, 0};

Offspring weakPointOf(Act act) {
    return act == Act::Pods ? Offspring::Pod : act == Act::Vents ? Offspring::Vent : Offspring::Core;
}

/// A part keeps its place on the hull in its velocity, which it has no other use for.
void keepPlace(Actor& part, const World& world) {
    part.box = part.kind->box.moved(world.fight.at + part.velocity);
}

void addPart(World& world, Offspring kind, Point shift = {}, std::int16_t timer = 0) {
    Actor part{.kind = &kindOf(kind),
               .home = world.fight.home,
               .velocity = shift,
               .timer = timer,
               .armour = fullArmour,
               .moving = true};
    keepPlace(part, world);
    world.newcomers.push_back(part);
}

void announce(Actor& hull, World& world) {
    Fight& fight = world.fight;
    fight = {Act::Alarm,
             fight.home == hull.home ? fight.reached : Act::Pods,
             hull.home,
             {world.fieldRight() + 40, hull.box.y}};
    hull.box = hull.kind->box.moved(fight.at);
    hull.armour = fullArmour;
    hull.moving = true;
    world.sounds |= AlarmSound;
    addPart(world, Offspring::Tower);
    addPart(world, Offspring::Core);
    if (fight.reached <= Act::Vents) {
        addPart(world, Offspring::Vent);
        addPart(world, Offspring::Vent, secondVent);
    }
    if (fight.reached <= Act::Pods) {
        addPart(world, Offspring::Pod);
        addPart(world, Offspring::Pod, secondPod, 44);
    }
}

struct Lane {
    int top;
    int bottom;
};

/// The heights of the hull's corner in the tallest open air over the stretch that it is about to cross.
Lane laneFor(const Box& hull, const Terrain& terrain) {
    constexpr int roomAbove = 44;
    constexpr int roomBelow = 8;
    unsigned solid = 1U << playRows;
    const int last = std::min(hull.right() / cellWidth + 6, terrain.columns() - 1);
    for (int column = hull.x / cellWidth - 1; column <= last; ++column)
        solid |= terrain.solidRows(column);
    Lane air{0, 0};
    for (int row = 0; row < playRows;) {
        const int open = std::countr_zero(solid >> row);
        if (open * cellHeight >= air.bottom - air.top)
            air = {row * cellHeight, std::min((row + open) * cellHeight, fieldHeight)};
        row += open + 1;
    }
    const Lane lane{air.top + roomAbove, air.bottom - hull.height - roomBelow};
    // Where nothing is tall enough, it passes in front of the rock.
    const int middle = std::clamp((lane.top + lane.bottom) / 2, roomAbove, fieldHeight - hull.height);
    return lane.top <= lane.bottom ? lane : Lane{middle, middle};
}

/// Up and down by `swing`, with a rest at each turn for the player to take aim.
int sway(int ticks, int period, int swing) {
    const int along = std::abs(ticks % period - period / 2);
    return std::clamp((along - period / 4) * 8 * swing / period, -swing, swing);
}

/// Where the hull wants its corner, from the camera.
Point stationOf(const Actor& hull, const World& world) {
    const Fight& fight = world.fight;
    const Lane lane = laneFor(hull.box, world.terrain());
    const auto swaying = [&](int period, int swing) {
        swing = std::min(swing, (lane.bottom - lane.top) / 2);
        return std::clamp(cornerOf(fight.home).y, lane.top + swing, lane.bottom - swing) +
               sway(fight.actTicks, period, swing);
    };
    switch (fight.act) {
    case Act::Pods:
        return {580, swaying(480, 60)};
    case Act::Vents:
        // Low and close, so that the ship can fly over the deck and bomb it.
        return {190 + sway(fight.actTicks, 480, 20), lane.bottom};
    case Act::Core:
        // It backs out from under the ship before it rises.
        return {540, hull.box.x - world.camera < 420 ? lane.bottom : swaying(400, 90)};
    default:
        return {world.rules().range() + 40, swaying(1, 0)};
    }
}

void shedFuel(World& world) {
    const Kind& cell = kindOf(Offspring::FuelCell);
    const Point from{world.fight.at.x + 210, std::max(world.fight.at.y - 66, 8)};
    world.newcomers.push_back({.kind = &cell, .box = cell.box.moved(from), .moving = true});
}

/// Opens a weak point in its own act, and gives whether it is open.
bool opensIn(Act act, Actor& part, const World& world, Buttons armourWhenOpen = 0) {
    keepPlace(part, world);
    const bool open = world.fight.act == act && world.fight.actTicks >= openingTicks;
    part.armour = open ? armourWhenOpen : fullArmour;
    return open;
}

Point gunOf(const Actor& part) {
    return {part.box.x, part.box.centre().y};
}

void launchChaser(const Actor& tower, World& world) {
    const Kind& chaser = kindOf(Glyph::Chaser);
    const Box box = chaser.box.moved(tower.box.centre() - chaser.box.centre());
    if (!world.isOpenAir(box))
        return;
    world.newcomers.push_back({.kind = &chaser, .box = box, .moving = true});
    world.sounds |= ChaserSound;
}

/// It waits beyond the edge for its marks, as a storm's fireballs do. Its gap is above or below the core.
void callWallOfFire(World& world) {
    constexpr int halfGap = 80;
    const int x = world.fieldRight() + world.rules().warningTicks * cameraSpeed;
    const int core = kindOf(Offspring::Core).box.moved(world.fight.at).centre().y;
    int gap = core + (world.random.percent(50) ? halfGap : -halfGap);
    if (!world.isOpenAir({world.camera, gap - cellHeight, x - world.camera, 2 * cellHeight}))
        gap = core;
    const Kind& fireball = kindOf(Glyph::Fireball);
    for (int row = 0; row < playRows; ++row) {
        const Box box = fireball.box.moved(x, row * cellHeight);
        if (std::abs(box.centre().y - gap) > halfGap && world.isOpenAir(box))
            world.newcomers.push_back({.kind = &fireball, .box = box});
    }
}

/// A fire ship's guns leave time to find the gap.
int reloadOf(int ticks, const World& world) {
    return temperOf(world.fight.home) == Temper::FireShip ? 2 * ticks : ticks;
}

} // namespace

void commandFlagship(Actor& hull, World& world) {
    Fight& fight = world.fight;
    if (hull.age == 0) {
        // A second one stays away, and stands until the ship is sent back for it.
        hull.gone = fight.isOn();
        if (!hull.gone)
            announce(hull, world);
        return;
    }
    const auto begin = [&](Act act) {
        fight.act = fight.reached = act;
        fight.actTicks = 0;
    };
    ++fight.actTicks;
    if (fight.act == Act::Alarm) {
        if (fight.actTicks == alarmTicks)
            begin(fight.reached);
    } else if (std::ranges::count(world.actors, &kindOf(weakPointOf(fight.act)), &Actor::kind) == 0) {
        begin(fight.act == Act::Pods ? Act::Vents : Act::Core);
        world.sounds |= BreakUpSound;
    }
    if (fight.act != Act::Alarm && fight.actTicks % fuelInterval == openingTicks)
        shedFuel(world);

    fight.at.x += cameraSpeed;
    const Point way = stationOf(hull, world) + Point{world.camera, 0} - fight.at;
    fight.at = fight.at + Point{std::clamp(way.x, -3, 3), std::clamp(way.y, -2, 2)};
    hull.box = hull.kind->box.moved(fight.at);
}

void manPod(Actor& pod, World& world) {
    if (opensIn(Act::Pods, pod, world) && world.windsUp(pod, true, reloadOf(40, world)))
        world.fireBullet(gunOf(pod), world.aimFrom(gunOf(pod), 9 * fineness / 2));
}

void manVent(Actor& vent, World& world) {
    opensIn(Act::Vents, vent, world, Fire);
}

void manTower(Actor& tower, World& world) {
    const Act act = world.fight.act;
    if (act == Act::Alarm || !opensIn(act, tower, world, fullArmour)) {
        keepPlace(tower, world);
        // Each phase's attack has a whole warning of its own.
        tower.windUp = 0;
        tower.timer = 0;
    } else if (act == Act::Vents) {
        if (world.windsUp(tower, true, 100))
            world.fireBullet(gunOf(tower), world.aimFrom(gunOf(tower), 2 * fineness));
    } else if (temperOf(world.fight.home) == Temper::Carrier) {
        if (world.windsUp(tower, true, 130))
            launchChaser(tower, world);
    } else if (temperOf(world.fight.home) == Temper::FireShip && world.windsUp(tower, true, 130)) {
        callWallOfFire(world);
    }
}

void manCore(Actor& core, World& world) {
    if (!opensIn(Act::Core, core, world) || !world.windsUp(core, true, reloadOf(36, world)))
        return;
    constexpr Point pace{cameraSpeed * fineness, 0};
    const Point aim = world.aimFrom(gunOf(core), 4 * fineness) - pace;
    for (int aside = -2; aside <= 2; ++aside)
        world.fireBullet(gunOf(core), pace + aim + Point{-aim.y * aside / 4, aim.x * aside / 4});
}

double healthOf(std::span<const Actor> actors) {
    // Each act is a third of the gauge.
    double health = 0;
    for (const Actor& actor : actors)
        for (const Act act : {Act::Pods, Act::Vents, Act::Core})
            if (actor.kind == &kindOf(weakPointOf(act)))
                health += (1 - 1.0 * actor.damage / actor.kind->hits) / (act == Act::Core ? 3 : 6);
    return health;
}

} // namespace sortie::scramble
