#include "game/scramble/rules/behaviours.h"
#include "game/scramble/rules/world.h"

namespace sortie::scramble {
namespace {

/// Whether a flyer is under way. A placed one wakes at the right edge, and moves from the next tick on.
bool flies(Actor& flyer, World& world) {
    if (flyer.age == 0 || flyer.moving)
        return flyer.age > 0;
    if (flyer.box.x <= world.fieldRight())
        world.setOff(flyer);
    return false;
}

/// Makes the first of the moves that leads into open air, and gives it, or else no move.
inline Point moveBy(Actor& flyer, const World& world, std::initializer_list<Point> moves) {
    for (const Point move : moves) {
        if (world.isOpenAir(flyer.box.moved(move))) {
            flyer.box = flyer.box.moved(move);
            return move;
        }
    }
    return {};
}

} // namespace

void bobUpAndDown(Actor& ufo, World& world) {
    constexpr int speed = 5;
    if (ufo.age == 0)
        ufo.rising = world.random.percent(50);
    if (!flies(ufo, world))
        return;
    const Terrain& terrain = world.terrain();
    if (ufo.rising && terrain.holds({ufo.box.x + 1, ufo.box.y - 37}))
        ufo.rising = false;
    if (!ufo.rising && terrain.holds({ufo.box.x + 1, ufo.box.y + 52}))
        ufo.rising = true;

    // The probes only look up and down, so rock ahead is avoided by trying each move in turn.
    const int ahead = ufo.rising ? -speed : speed;
    const Point move = moveBy(ufo, world, {{1, ahead}, {1, -ahead}, {1, 0}, {0, ahead}, {0, -ahead}});
    ufo.rising = move.y == 0 ? ufo.rising : move.y < 0;
}

void hurtleLeft(Actor& fireball, World& world) {
    constexpr int speed = 7;
    if (!flies(fireball, world))
        return;
    fireball.box.x -= speed;
    fireball.gone = world.terrain().hits(fireball.box);
}

void weaveInFile(Actor& invader, World& world) {
    constexpr int speed = 2;
    constexpr int climb = 3;
    constexpr int ticksApart = 16;
    constexpr int swing = 40;
    constexpr int swingLength = 104;
    if (invader.age == 0) {
        world.setOff(invader);
        for (int place = 1; place < squadronSize; ++place)
            world.newcomers.emplace_back(invader).timer = place * ticksApart;
        return;
    }
    if (invader.timer > 0) {
        --invader.timer;
        return;
    }
    const Box start = invader.kind->box.moved(cornerOf(invader.home));
    const int flown = start.x - invader.box.x;
    const int along = flown % swingLength;
    const int aside = 4 * swing * along * (swingLength - along) / (swingLength * swingLength);
    const int dy = std::clamp(start.y + (flown / swingLength % 2 == 0 ? -aside : aside) - invader.box.y, -climb, climb);
    if (moveBy(invader, world, {{-speed, dy}, {-speed, 0}, {-speed, -climb}, {-speed, climb}}) == Point{}) {
        world.bursts.push_back({invader.box.centre()});
        invader.gone = true;
    }
    if (flown == 0 && invader.age == 1)
        world.sounds |= SquadronSound;
}

void chaseShip(Actor& chaser, World& world) {
    constexpr int topSpeed = 5 * fineness / 2;
    constexpr int pull = fineness / 16;
    const bool slept = !chaser.moving;
    const bool underWay = flies(chaser, world);
    if (slept && chaser.moving)
        world.sounds |= ChaserSound;
    if (!underWay)
        return;
    // It is heavy, and so swings through the ship's height rather than sit in the line of fire.
    const int way = world.shipBox().centre().y > chaser.box.centre().y ? 1 : -1;
    chaser.velocity.y = std::clamp(chaser.velocity.y + way * pull, -topSpeed, topSpeed);
    const int dy = chaser.stride().y;
    moveBy(chaser, world, {{-1, dy}, {-1, 0}, {-1, -2}, {-1, 2}, {0, dy}});
}

void flyStraight(Actor& bullet, World& world) {
    bullet.box = bullet.box.moved(bullet.stride());
    bullet.gone = !world.isOpenAir(bullet.box) || bullet.box.x > world.fieldRight();
}

void driftToShip(Actor& cell, World& world) {
    moveBy(cell, world, {{0, std::clamp(world.shipBox().centre().y - cell.box.centre().y, -1, 1)}});
}

} // namespace sortie::scramble
