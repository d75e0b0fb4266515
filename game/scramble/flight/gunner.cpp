#include "game/scramble/flight/gunner.h"

#include "game/scramble/flight/course_ends.h"

namespace sortie::flight {
namespace {

using scramble::Actor;
using scramble::FallingBomb;
using scramble::Scramble;

bool inLineOfFire(const Box& shot, const Box& target) {
    return shot.y < target.bottom() && target.y < shot.bottom() && shot.x + scramble::shotSpeed < target.right();
}

bool shotArrives(const Scramble& game, Box shot, const Box& target) {
    if (!inLineOfFire(shot, target))
        return false;
    const int moves = std::max(target.x - shot.right(), 0) / scramble::shotSpeed + 1;
    // A shot is as long as its stride, so it sweeps all that lies before its last move.
    static_assert(scramble::shotSpeed == scramble::projectileSize);
    const Box swept{shot.right(), shot.y, (moves - 1) * scramble::shotSpeed, shot.height};
    return !scramble::shotIsSpent(game.course().rules, shot.moved(moves * scramble::shotSpeed, 0),
                                  game.camera() + moves * scramble::cameraSpeed) &&
           !game.course().terrain.hits(swept);
}

constexpr int throwLeftAt(int age) {
    return std::max(bombThrow - 2 * age, 0);
}

/// A bomb goes half as far forward as down, after a throw of less than a cell. That rules out most targets.
inline bool bombMayArrive(const FallingBomb& bomb, const Box& target) {
    return bomb.box.right() + throwLeftAt(bomb.age) + (target.bottom() - bomb.box.y) / 2 > target.x &&
           bomb.box.x + (target.y - bomb.box.bottom()) / 2 < target.right();
}

bool bombGetsThrough(const Scramble& game, FallingBomb bomb, const Box& target) {
    const Terrain& terrain = game.course().terrain;
    if (bomb.box.bottom() < target.y &&
        !terrain.hits({bomb.box.x, bomb.box.y, target.right() + bomb.box.width - bomb.box.x, target.y - bomb.box.y})) {
        // Nothing is in its way down to the target's top.
        const Box steady = scramble::movedBomb({}, fieldHeight);
        const int moves = (target.y - bomb.box.bottom()) / steady.y;
        const int thrown = throwLeftAt(bomb.age) - throwLeftAt(bomb.age + moves);
        bomb = {bomb.box.moved(moves * steady.x + thrown, moves * steady.y), bomb.age + moves};
    }
    while (bomb.box.y < target.bottom() && bomb.box.x < target.right()) {
        bomb.box = scramble::movedBomb(bomb.box, bomb.age++);
        if (bomb.box.hits(target))
            return !scramble::bombIsSpent(bomb.box);
        if (terrain.hits(bomb.box))
            return false;
    }
    return false;
}

inline bool bombArrives(const Scramble& game, const FallingBomb& bomb, const Box& target) {
    return bombMayArrive(bomb, target) && bombGetsThrough(game, bomb, target);
}

bool isCovered(const Scramble& game, const Actor& target) {
    return std::any_of(game.actors().begin(), game.actors().end(), [&](const Actor& other) {
        return !other.moving && other.home.row < target.home.row && other.home.row >= target.home.row - 2 &&
               other.home.column <= target.home.column && other.home.column >= target.home.column - 1;
    });
}

bool isUnderFire(const Scramble& game, const Actor& target) {
    return std::any_of(game.shots().begin(), game.shots().end(),
                       [&](const Box& shot) { return shotArrives(game, shot, target.box); }) ||
           std::any_of(game.bombs().begin(), game.bombs().end(),
                       [&](const FallingBomb& bomb) { return bombArrives(game, bomb, target.box); });
}

} // namespace

Buttons weaponsToFire(const Scramble& game, Point at, bool sparing) {
    // A bomb that is dropped now is down before a ship has come this far.
    constexpr int bombRange = 360;
    const int threatRange = game.course().rules.range() * 5 / 9;
    const Box muzzle = scramble::muzzle(at);
    const int farX = muzzle.x + std::max(bombRange, threatRange);
    const bool noRoom = sparing && game.fuel() + scramble::tankFuel > scramble::fullFuel;
    const bool canShoot = game.canShoot();
    const bool canBomb = game.canBomb();
    if (!canShoot && !canBomb)
        return 0;
    bool shoot = false;
    bool neededAhead = false;
    bool overWeakPoint = false;
    const Actor* bombed = nullptr;
    // One bomb is kept for a tank or a base that is yet to come near, and both for one that is near.
    const auto hasBombToSpare = [&] { return !neededAhead && game.bombs().empty(); };
    for (const Actor& actor : game.actors()) {
        // Most are behind, or so far ahead that only a shot at what stands could matter.
        const bool isFar = actor.box.x >= farX && (actor.moving || !canShoot || !inLineOfFire(muzzle, actor.box));
        if (isFar || actor.box.right() <= muzzle.x || actor.kind->hits == 0)
            continue;
        if (actor.moving) {
            // What takes one hit is mostly a missile on its way up. The rest sways, and is worth many shots.
            const int above = actor.kind->hits > 1 ? 2 * cellHeight : cellHeight;
            const int below = actor.kind->hits > 1 ? above : 0;
            const Box path{actor.box.x, actor.box.y - above, actor.box.width, above + actor.box.height + below};
            if (actor.isHurtBy(Fire))
                shoot = shoot || (actor.box.x < muzzle.x + threatRange && inLineOfFire(muzzle, path));
            else if (actor.isHurtBy(Bomb)) // It keeps pace with the camera, as a bomb does.
                overWeakPoint = overWeakPoint || actor.box.hits({muzzle.x + bombThrow, muzzle.y, 1, fieldHeight});
            continue;
        }
        neededAhead = neededAhead || (isNeeded(actor) && actor.box.x < muzzle.x + bombRange);
        if (noRoom && actor.kind->prize == scramble::Prize::Fuel)
            continue;
        shoot = shoot || (canShoot && inLineOfFire(muzzle, actor.box) && shotArrives(game, muzzle, actor.box));
        const bool worthABomb = (bombed == nullptr || !isNeeded(*bombed)) && (isNeeded(actor) || hasBombToSpare());
        if (canBomb && actor.box.x < muzzle.x + bombRange && worthABomb && bombArrives(game, {muzzle}, actor.box) &&
            (!isUnderFire(game, actor) || isCovered(game, actor)))
            bombed = &actor;
    }
    const bool bomb = (overWeakPoint && canBomb) || (bombed != nullptr && (isNeeded(*bombed) || hasBombToSpare()));
    return (shoot && canShoot ? Fire : 0) | (bomb ? Bomb : 0);
}

int targetsUnderFire(const Scramble& game, scramble::Prize prize) {
    return static_cast<int>(std::count_if(game.actors().begin(), game.actors().end(), [&](const Actor& actor) {
        return actor.kind->prize == prize && !actor.moving && isUnderFire(game, actor);
    }));
}

bool awaitsFire(const Scramble& game, const Actor& target) {
    return game.camera() < firstCameraToHit(game.course().rules, target.box) ||
           std::any_of(
               game.actors().begin(), game.actors().end(),
               [&](const Actor& actor) { return actor.home == target.home && !isUnderFire(game, actor); });
}

} // namespace sortie::flight
